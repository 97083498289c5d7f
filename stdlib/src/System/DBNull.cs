using Minics;

namespace System;

public sealed class DBNull : IConvertible, ISerializableOnDotNet
{
    public static readonly DBNull Value = new DBNull();

    private DBNull() { }

    public override string ToString() => "";

    public string ToString(IFormatProvider provider) => "";

    public TypeCode GetTypeCode() => TypeCode.DBNull;

    bool IConvertible.ToBoolean(IFormatProvider provider) => throw NoValue();

    char IConvertible.ToChar(IFormatProvider provider) => throw NoValue();

    sbyte IConvertible.ToSByte(IFormatProvider provider) => throw NoValue();

    byte IConvertible.ToByte(IFormatProvider provider) => throw NoValue();

    short IConvertible.ToInt16(IFormatProvider provider) => throw NoValue();

    ushort IConvertible.ToUInt16(IFormatProvider provider) => throw NoValue();

    int IConvertible.ToInt32(IFormatProvider provider) => throw NoValue();

    uint IConvertible.ToUInt32(IFormatProvider provider) => throw NoValue();

    long IConvertible.ToInt64(IFormatProvider provider) => throw NoValue();

    ulong IConvertible.ToUInt64(IFormatProvider provider) => throw NoValue();

    float IConvertible.ToSingle(IFormatProvider provider) => throw NoValue();

    double IConvertible.ToDouble(IFormatProvider provider) => throw NoValue();

    decimal IConvertible.ToDecimal(IFormatProvider provider) => throw NoValue();

    DateTime IConvertible.ToDateTime(IFormatProvider provider) => throw NoValue();

    object IConvertible.ToType(Type type, IFormatProvider provider)
    {
        ArgumentNullException.ThrowIfNull(type, "targetType");
        if (type == typeof(string))
            return "";
        return type == typeof(DBNull) || type == typeof(object) ? this : throw NoValue();
    }

    private static Exception NoValue() => new InvalidCastException("Object cannot be cast from DBNull to other types.");
}
