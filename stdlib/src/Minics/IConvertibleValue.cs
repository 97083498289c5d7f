using System;

namespace Minics;

/// <summary>IConvertible, written once for all the built-in types.</summary>
internal interface IConvertibleValue : IConvertible
{
    bool IConvertible.ToBoolean(IFormatProvider provider) =>
        this is bool same ? same
        : this is string text ? Convert.ToBoolean(text, provider)
        : Conversions.To<bool>(this, Convert.ToBoolean, Convert.ToBoolean, Convert.ToBoolean, Convert.ToBoolean);

    char IConvertible.ToChar(IFormatProvider provider) =>
        this is char same ? same
        : this is string text ? Convert.ToChar(text, provider)
        : Conversions.To<char>(this, Convert.ToChar, Convert.ToChar, Convert.ToChar, Convert.ToChar);

    sbyte IConvertible.ToSByte(IFormatProvider provider) =>
        this is sbyte same ? same
        : this is string text ? Convert.ToSByte(text, provider)
        : Conversions.To<sbyte>(this, Convert.ToSByte, Convert.ToSByte, Convert.ToSByte, Convert.ToSByte);

    byte IConvertible.ToByte(IFormatProvider provider) =>
        this is byte same ? same
        : this is string text ? Convert.ToByte(text, provider)
        : Conversions.To<byte>(this, Convert.ToByte, Convert.ToByte, Convert.ToByte, Convert.ToByte);

    short IConvertible.ToInt16(IFormatProvider provider) =>
        this is short same ? same
        : this is string text ? Convert.ToInt16(text, provider)
        : Conversions.To<short>(this, Convert.ToInt16, Convert.ToInt16, Convert.ToInt16, Convert.ToInt16);

    ushort IConvertible.ToUInt16(IFormatProvider provider) =>
        this is ushort same ? same
        : this is string text ? Convert.ToUInt16(text, provider)
        : Conversions.To<ushort>(this, Convert.ToUInt16, Convert.ToUInt16, Convert.ToUInt16, Convert.ToUInt16);

    int IConvertible.ToInt32(IFormatProvider provider) =>
        this is int same ? same
        : this is string text ? Convert.ToInt32(text, provider)
        : Conversions.To<int>(this, Convert.ToInt32, Convert.ToInt32, Convert.ToInt32, Convert.ToInt32);

    uint IConvertible.ToUInt32(IFormatProvider provider) =>
        this is uint same ? same
        : this is string text ? Convert.ToUInt32(text, provider)
        : Conversions.To<uint>(this, Convert.ToUInt32, Convert.ToUInt32, Convert.ToUInt32, Convert.ToUInt32);

    long IConvertible.ToInt64(IFormatProvider provider) =>
        this is long same ? same
        : this is int number ? number
        : this is string text ? Convert.ToInt64(text, provider)
        : Conversions.To<long>(this, Convert.ToInt64, Convert.ToInt64, Convert.ToInt64, Convert.ToInt64);

    ulong IConvertible.ToUInt64(IFormatProvider provider) =>
        this is ulong same ? same
        : this is string text ? Convert.ToUInt64(text, provider)
        : Conversions.To<ulong>(this, Convert.ToUInt64, Convert.ToUInt64, Convert.ToUInt64, Convert.ToUInt64);

    float IConvertible.ToSingle(IFormatProvider provider) =>
        this is float same ? same
        : this is int number ? number
        : this is string text ? Convert.ToSingle(text, provider)
        : Conversions.To<float>(this, Convert.ToSingle, Convert.ToSingle, Convert.ToSingle, Convert.ToSingle);

    double IConvertible.ToDouble(IFormatProvider provider) =>
        this is double same ? same
        : this is int number ? number
        : this is string text ? Convert.ToDouble(text, provider)
        : Conversions.To<double>(this, Convert.ToDouble, Convert.ToDouble, Convert.ToDouble, Convert.ToDouble);

    decimal IConvertible.ToDecimal(IFormatProvider provider) =>
        this is decimal same ? same
        : this is int number ? number
        : this is string text ? Convert.ToDecimal(text, provider)
        : Conversions.To<decimal>(this, Convert.ToDecimal, Convert.ToDecimal, Convert.ToDecimal, Convert.ToDecimal);

    DateTime IConvertible.ToDateTime(IFormatProvider provider) =>
        this is DateTime same
            ? same
            : DateTime.Parse(this as string ?? throw Conversions.Invalid(GetType().Name, "DateTime"), provider);

    object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
        Convert.ChangeType(this, conversionType ?? throw new ArgumentNullException("targetType"), provider);
}
