namespace System.Runtime.InteropServices;

public sealed class DllImportAttribute : Attribute
{
    public DllImportAttribute(string dllName) => Value = dllName;

    public string Value { get; }
}
