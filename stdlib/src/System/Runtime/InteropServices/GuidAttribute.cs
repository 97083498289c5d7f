namespace System.Runtime.InteropServices;

public sealed class GuidAttribute : Attribute
{
    public GuidAttribute(string guid) => Value = guid;

    public string Value { get; }
}
