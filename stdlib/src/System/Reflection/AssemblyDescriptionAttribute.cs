namespace System.Reflection;

public sealed class AssemblyDescriptionAttribute : Attribute
{
    public AssemblyDescriptionAttribute(string description) => Description = description;

    public string Description { get; }
}
