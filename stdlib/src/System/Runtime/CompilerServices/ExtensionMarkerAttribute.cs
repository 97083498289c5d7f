namespace System.Runtime.CompilerServices;

public sealed class ExtensionMarkerAttribute : Attribute
{
    public ExtensionMarkerAttribute(string name) => Name = name;

    public string Name { get; }
}
