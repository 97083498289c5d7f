namespace System.Reflection;

public sealed class AssemblyTitleAttribute : Attribute
{
    public AssemblyTitleAttribute(string title) => Title = title;

    public string Title { get; }
}
