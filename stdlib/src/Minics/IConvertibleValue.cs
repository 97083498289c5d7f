using System;

namespace Minics;

/// <summary>IConvertible, written once for all the built-in types.</summary>
internal interface IConvertibleValue : IConvertible
{
    bool IConvertible.ToBoolean(IFormatProvider provider) => Conversions.ToBoolean(this, provider);

    char IConvertible.ToChar(IFormatProvider provider) => Conversions.ToChar(this, provider);

    sbyte IConvertible.ToSByte(IFormatProvider provider) => Conversions.ToSByte(this, provider);

    byte IConvertible.ToByte(IFormatProvider provider) => Conversions.ToByte(this, provider);

    short IConvertible.ToInt16(IFormatProvider provider) => Conversions.ToInt16(this, provider);

    ushort IConvertible.ToUInt16(IFormatProvider provider) => Conversions.ToUInt16(this, provider);

    int IConvertible.ToInt32(IFormatProvider provider) => Conversions.ToInt32(this, provider);

    uint IConvertible.ToUInt32(IFormatProvider provider) => Conversions.ToUInt32(this, provider);

    long IConvertible.ToInt64(IFormatProvider provider) => Conversions.ToInt64(this, provider);

    ulong IConvertible.ToUInt64(IFormatProvider provider) => Conversions.ToUInt64(this, provider);

    float IConvertible.ToSingle(IFormatProvider provider) => Conversions.ToSingle(this, provider);

    double IConvertible.ToDouble(IFormatProvider provider) => Conversions.ToDouble(this, provider);

    decimal IConvertible.ToDecimal(IFormatProvider provider) => Conversions.ToDecimal(this, provider);

    DateTime IConvertible.ToDateTime(IFormatProvider provider) =>
        this is DateTime same
            ? same
            : DateTime.Parse(this as string ?? throw Conversions.Invalid(GetType().Name, "DateTime"), provider);

    object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
        Convert.ChangeType(this, conversionType, provider);
}
