using Minics;

namespace System;

public static partial class Convert
{
    public static string ToString(string value) => value;

    public static string ToString(string value, IFormatProvider provider) => value;

    public static string ToString(object value) => ToString(value, null);

    public static string ToString(object value, IFormatProvider provider) =>
        value is IConvertible convertible
            ? convertible.ToString(provider)
            : value is IFormattable formattable
            ? formattable.ToString(null, provider)
            : value == null
            ? ""
            : value.ToString();

    public static string ToString(byte value, int toBase) => Conversions.TextInBase(value, toBase, 1);

    public static string ToString(short value, int toBase) => Conversions.TextInBase(value, toBase, 2);

    public static string ToString(int value, int toBase) => Conversions.TextInBase(value, toBase, 4);

    public static string ToString(long value, int toBase) => Conversions.TextInBase(value, toBase, 8);

    public static DateTime ToDateTime(string value) => ToDateTime(value, null);

    public static DateTime ToDateTime(string value, IFormatProvider provider) =>
        value == null ? default(DateTime) : DateTime.Parse(value, provider);

    public static DateTime ToDateTime(object value) => value == null ? default(DateTime) : ((IConvertible)value).ToDateTime(null);

    public static TypeCode GetTypeCode(object value) =>
        value is IConvertible convertible ? convertible.GetTypeCode() : value == null ? TypeCode.Empty : TypeCode.Object;

    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

    public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
    {
        ArgumentNullException.ThrowIfNull(conversionType, nameof(conversionType));
        if (value == null)
            return conversionType.IsValueType
                ? throw new InvalidCastException("Null object cannot be converted to a value type.")
                : null;
        if (value.GetType() == conversionType)
            return value;
        if (!(value is IConvertible convertible))
            throw new InvalidCastException("Object must implement IConvertible.");
        TypeCode code = Type.GetTypeCode(conversionType);
        if (conversionType == typeof(Enum) && value is Enum && value is IConvertibleValue)
            return value;
        if (!conversionType.IsEnum && (code != TypeCode.Object || conversionType == typeof(object)))
            return ChangeType(value, code, provider);
        return value is IConvertibleValue
            ? throw Conversions.Invalid(value.GetType().FullName, conversionType.FullName)
            : convertible.ToType(conversionType, provider);
    }

    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
    {
        if (value == null && typeCode is TypeCode.Empty or TypeCode.String or TypeCode.Object)
            return null;
        var convertible = value as IConvertible ?? throw new InvalidCastException("Object must implement IConvertible.");
        return typeCode switch
        {
            TypeCode.Boolean => convertible.ToBoolean(provider),
            TypeCode.Char => convertible.ToChar(provider),
            TypeCode.SByte => convertible.ToSByte(provider),
            TypeCode.Byte => convertible.ToByte(provider),
            TypeCode.Int16 => convertible.ToInt16(provider),
            TypeCode.UInt16 => convertible.ToUInt16(provider),
            TypeCode.Int32 => convertible.ToInt32(provider),
            TypeCode.UInt32 => convertible.ToUInt32(provider),
            TypeCode.Int64 => convertible.ToInt64(provider),
            TypeCode.UInt64 => convertible.ToUInt64(provider),
            TypeCode.Single => convertible.ToSingle(provider),
            TypeCode.Double => convertible.ToDouble(provider),
            TypeCode.Decimal => convertible.ToDecimal(provider),
            TypeCode.DateTime => convertible.ToDateTime(provider),
            TypeCode.String => convertible.ToString(provider),
            TypeCode.Object => value,
            TypeCode.DBNull => throw new InvalidCastException("Object cannot be cast to DBNull."),
            TypeCode.Empty => throw new InvalidCastException("Object cannot be cast to Empty."),
            _ => throw new ArgumentException("Unknown TypeCode value.")
        };
    }

    public static readonly object DBNull = System.DBNull.Value;

    public static bool IsDBNull(object value) => value is System.DBNull;

    public static DateTime ToDateTime(DateTime value) => value;

    public static DateTime ToDateTime(object value, IFormatProvider provider) =>
        value == null ? default(DateTime) : ((IConvertible)value).ToDateTime(provider);
}
