namespace System.ComponentModel;

public class DefaultValueAttribute : Attribute
{
    public DefaultValueAttribute(object value) => Value = value;

    public DefaultValueAttribute(bool value) : this((object)value) { }

    public DefaultValueAttribute(byte value) : this((object)value) { }

    public DefaultValueAttribute(char value) : this((object)value) { }

    public DefaultValueAttribute(double value) : this((object)value) { }

    public DefaultValueAttribute(float value) : this((object)value) { }

    public DefaultValueAttribute(int value) : this((object)value) { }

    public DefaultValueAttribute(long value) : this((object)value) { }

    public DefaultValueAttribute(sbyte value) : this((object)value) { }

    public DefaultValueAttribute(short value) : this((object)value) { }

    public DefaultValueAttribute(string value) : this((object)value) { }

    public DefaultValueAttribute(uint value) : this((object)value) { }

    public DefaultValueAttribute(ulong value) : this((object)value) { }

    public DefaultValueAttribute(ushort value) : this((object)value) { }

    public virtual object Value { get; }
}
