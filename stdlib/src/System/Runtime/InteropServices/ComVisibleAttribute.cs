namespace System.Runtime.InteropServices;

public sealed class ComVisibleAttribute : Attribute
{
    public ComVisibleAttribute(bool visibility) => Value = visibility;

    public bool Value { get; }
}
