namespace System.Runtime.InteropServices;

public sealed class DefaultParameterValueAttribute : Attribute
{
    public DefaultParameterValueAttribute(object value) => Value = value;

    public object Value { get; }
}
