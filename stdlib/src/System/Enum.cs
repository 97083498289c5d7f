using System.Runtime.CompilerServices;
using Minics;

namespace System;

public abstract class Enum : ValueType, IComparable, ISpanFormattable, IConvertibleValue
{
    internal object Number => Enums.Box(Types.Element(Intrinsics.TypeOf(this)), Enums.BoxedBits(this));

    public static Type GetUnderlyingType(Type enumType) =>
        (enumType ?? throw new ArgumentNullException(nameof(enumType))).GetEnumUnderlyingType();

    public static string[] GetNames(Type enumType) => (string[])EnumTable.Of(enumType).Names.Clone();

    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNames(typeof(TEnum));

    public static Array GetValues(Type enumType)
    {
        ulong[] values = EnumTable.Of(enumType).Values;
        Array array = Array.CreateInstance(enumType, values.Length);
        for (int i = 0; i < values.Length; i++)
            array.SetValue(Enums.Box(enumType.Handle, values[i]), i);
        return array;
    }

    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum => (TEnum[])GetValues(typeof(TEnum));

    public static string GetName(Type enumType, object value)
    {
        ArgumentNullException.ThrowIfNull(enumType, nameof(enumType));
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        EnumTable table = EnumTable.Of(enumType);
        if (value is bool)
            throw NotInteger();
        object converted = ToObject(enumType, value);
        return Convert.ToDecimal(converted) == (value is char c ? c : Convert.ToDecimal(value))
            ? table.NameOf(Enums.BoxedBits(converted))
            : null;
    }

    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum =>
        EnumTable.Of(Intrinsics.HandleOf<TEnum>()).NameOf(Enums.Bits(value));

    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) != null;

    public static bool IsDefined(Type enumType, object value)
    {
        ArgumentNullException.ThrowIfNull(enumType, nameof(enumType));
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        if (value is string name)
            return Array.IndexOf(EnumTable.Of(enumType).Names, name) >= 0;
        Type type = value.GetType(), underlying = GetUnderlyingType(enumType);
        if (type != enumType && type.IsEnum)
            throw OtherEnum(type, enumType);
        if (Type.GetTypeCode(type) is < TypeCode.Char or > TypeCode.UInt64)
            throw new InvalidOperationException("Unknown enum type.");
        if (type != enumType && type != underlying)
            throw new ArgumentException(
                "Enum underlying type and the object must be same type or object must be a String. Type passed in was '"
                    + type + "'; the enum underlying type was '" + underlying + "'.");
        return GetName(enumType, value) != null;
    }

    public static object ToObject(Type enumType, object value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        EnumTable.Of(enumType);
        TypeCode code = Type.GetTypeCode(value.GetType());
        if (code < TypeCode.Boolean || code > TypeCode.UInt64)
            throw NotInteger();
        return Enums.Box(enumType.Handle, code == TypeCode.UInt64 ? Enums.BoxedBits(value) : (ulong)Convert.ToInt64(value));
    }

    public static object ToObject(Type enumType, byte value) => ToObject(enumType, (object)value);

    public static object ToObject(Type enumType, int value) => ToObject(enumType, (object)value);

    public static object ToObject(Type enumType, long value) => ToObject(enumType, (object)value);

    public static object ToObject(Type enumType, uint value) => ToObject(enumType, (object)value);

    public static object ToObject(Type enumType, ulong value) => ToObject(enumType, (object)value);

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, string value, bool ignoreCase)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return EnumTable.Of(enumType).Parse(value, ignoreCase, true);
    }

    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct =>
        (TEnum)Parse(value == null ? typeof(TEnum) : EnumType<TEnum>(), value, ignoreCase);

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) where TEnum : struct => Parse<TEnum>(value.ToString(), false);

    public static bool TryParse(Type enumType, string value, out object result) => TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result) =>
        (result = value == null ? null : EnumTable.Of(enumType).Parse(value, ignoreCase, false)) != null;

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct => TryParse(value, false, out result);

    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        bool parsed = TryParse(value == null ? null : EnumType<TEnum>(), value, ignoreCase, out object box);
        result = parsed ? (TEnum)box : default(TEnum);
        return parsed;
    }

    public static string Format(Type enumType, object value, string format)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        ArgumentNullException.ThrowIfNull(format, nameof(format));
        EnumTable.Of(enumType);
        Type type = value.GetType();
        if (type != enumType && type.IsEnum)
            throw OtherEnum(type, enumType);
        if (type != enumType && type != GetUnderlyingType(enumType))
            throw new ArgumentException(
                "Enum underlying type and the object must be same type or object. "
                + $"Type passed in was '{type}'; the enum underlying type was '{GetUnderlyingType(enumType)}'.");
        return format.Length == 0 ? throw BadFormat() : ((Enum)ToObject(enumType, value)).ToString(format);
    }

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) where TEnum : struct =>
        Parse<TEnum>(value.ToString(), ignoreCase);

    public static object Parse(Type enumType, ReadOnlySpan<char> value) => Parse(enumType, value.ToString());

    public static object Parse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase) =>
        Parse(enumType, value.ToString(), ignoreCase);

    public static object ToObject(Type enumType, sbyte value) => ToObject(enumType, (object)value);

    public static object ToObject(Type enumType, short value) => ToObject(enumType, (object)value);

    public static object ToObject(Type enumType, ushort value) => ToObject(enumType, (object)value);

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) where TEnum : struct =>
        TryParse<TEnum>(value.ToString(), out result);

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) where TEnum : struct =>
        TryParse<TEnum>(value.ToString(), ignoreCase, out result);

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, out object result) =>
        TryParse(enumType, value.ToString(), out result);

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase, out object result) =>
        TryParse(enumType, value.ToString(), ignoreCase, out result);

    public static Array GetValuesAsUnderlyingType(Type enumType)
    {
        EnumTable table = EnumTable.Of(enumType);
        Array array = Array.CreateInstance(GetUnderlyingType(enumType), table.Values.Length);
        for (int i = 0; i < array.Length; i++)
            array.SetValue(table.Number(table.Values[i]), i);
        return array;
    }

    public static Array GetValuesAsUnderlyingType<TEnum>() where TEnum : struct, Enum => GetValuesAsUnderlyingType(typeof(TEnum));

    public bool HasFlag(Enum flag)
    {
        ArgumentNullException.ThrowIfNull(flag, nameof(flag));
        if (Intrinsics.TypeOf(flag) != Intrinsics.TypeOf(this))
            throw new ArgumentException(
                "The argument type, '" + flag.GetType() + "', is not the same as the enum type '" + GetType() + "'.");
        return (Enums.BoxedBits(flag) & ~Unsafe.As<byte, ulong>(ref Unsafe.As<RawData>(this).First)) == 0;
    }

    public int CompareTo(object target)
    {
        if (target == null)
            return 1;
        if (Intrinsics.TypeOf(target) != Intrinsics.TypeOf(this))
            throw OtherEnum(target.GetType(), GetType());
        return ((IComparable)Number).CompareTo(((Enum)target).Number);
    }

    public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());

    public override bool Equals(object obj) =>
        obj != null && Intrinsics.TypeOf(obj) == Intrinsics.TypeOf(this) && Enums.BoxedBits(obj) == Enums.BoxedBits(this);

    public override int GetHashCode() => Number.GetHashCode();

    public override string ToString() => Describe(false);

    public string ToString(IFormatProvider provider) => ToString();

    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format)
    {
        if (string.IsNullOrEmpty(format))
            return Describe(false);
        switch (format.Length == 1 ? format[0] | 0x20 : 0)
        {
            case 'g':
                return Describe(false);
            case 'f':
                return Describe(true);
            case 'd':
                return Number.ToString();
            case 'x':
                return Enums.BoxedBits(this).ToString("X" + 2 * Types.Size(Intrinsics.TypeOf(this)));
            default:
                throw BadFormat();
        }
    }

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        string text = ToString(format.ToString());
        charsWritten = text.TryCopyTo(destination) ? text.Length : 0;
        return charsWritten == text.Length;
    }

    private static Type EnumType<TEnum>() =>
        Intrinsics.IsEnum<TEnum>()
            ? typeof(TEnum)
            : throw new ArgumentException("Type provided must be an Enum.", nameof(TEnum));

    private static Exception NotInteger() =>
        new ArgumentException(
            "The value passed in must be an enum base or an underlying type for an enum, such as an Int32.", "value");

    private static Exception OtherEnum(Type given, Type wanted) =>
        new ArgumentException(
            "Object must be the same type as the enum. "
            + $"The type passed in was '{given}'; the enum type was '{wanted}'.");

    private static Exception BadFormat() =>
        new FormatException("Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\".");

    private string Describe(bool asFlags)
    {
        EnumTable table = EnumTable.Of(Intrinsics.TypeOf(this));
        ulong bits = Enums.BoxedBits(this);
        return table.NameOf(bits) ?? (asFlags || table.IsFlags ? table.FlagNamesOf(bits) : null) ?? Number.ToString();
    }
}
