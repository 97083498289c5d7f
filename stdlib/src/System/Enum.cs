using Minics;

namespace System;

public abstract class Enum : ValueType, IComparable, ISpanFormattable, IConvertibleValue
{
    internal object Number => Table.Number(Bits);

    private EnumTable Table => EnumTable.Of(Intrinsics.TypeOf(this));

    private ulong Bits => Table.BitsIn(this);

    public static Type GetUnderlyingType(Type enumType) =>
        (enumType ?? throw new ArgumentNullException(nameof(enumType))).GetEnumUnderlyingType();

    public static string[] GetNames(Type enumType) => new ReadOnlySpan<string>(EnumTable.Of(enumType).Names).ToArray();

    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNames(typeof(TEnum));

    public static Array GetValues(Type enumType) => (Array)EnumTable.Of(enumType).Members.Clone();

    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum
    {
        ulong[] values = EnumMethods<TEnum>.Table.Values;
        var members = new TEnum[values.Length];
        for (int i = 0; i < members.Length; i++)
            members[i] = Enums.FromBits<TEnum>(values[i]);
        return members;
    }

    public static string GetName(Type enumType, object value)
    {
        ArgumentNullException.ThrowIfNull(enumType, nameof(enumType));
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        EnumTable table = EnumTable.Of(enumType);
        if (value is bool)
            throw NotInteger();
        long number = Widen(value);
        ulong bits = table.Truncate(number);
        return table.Widen(bits) == number ? table.NameOf(bits) : null;
    }

    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum =>
        EnumMethods<TEnum>.Table.NameOf(Enums.Bits(value));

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
        return EnumTable.Of(enumType).Box((ulong)Widen(value));
    }

    public static object ToObject(Type enumType, byte value) => EnumTable.Of(enumType).Box(value);

    public static object ToObject(Type enumType, int value) => EnumTable.Of(enumType).Box((ulong)value);

    public static object ToObject(Type enumType, long value) => EnumTable.Of(enumType).Box((ulong)value);

    public static object ToObject(Type enumType, uint value) => EnumTable.Of(enumType).Box(value);

    public static object ToObject(Type enumType, ulong value) => EnumTable.Of(enumType).Box(value);

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, string value, bool ignoreCase)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return Parse(enumType, value.AsSpan(), ignoreCase);
    }

    public static object Parse(Type enumType, ReadOnlySpan<char> value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase)
    {
        EnumTable table = EnumTable.Of(enumType);
        return table.Box(table.Parse(value, ignoreCase));
    }

    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return Parse<TEnum>(value.AsSpan(), ignoreCase);
    }

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) where TEnum : struct => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) where TEnum : struct =>
        Enums.FromBits<TEnum>(TableOf<TEnum>().Parse(value, ignoreCase));

    public static bool TryParse(Type enumType, string value, out object result) => TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result)
    {
        result = null;
        return value != null && TryParse(enumType, value.AsSpan(), ignoreCase, out result);
    }

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, out object result) =>
        TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase, out object result)
    {
        EnumTable table = EnumTable.Of(enumType);
        result = table.TryParse(value, ignoreCase, out ulong bits) == ParseStatus.Parsed ? table.Box(bits) : null;
        return result != null;
    }

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct => TryParse(value, false, out result);

    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        result = default;
        return value != null && TryParse(value.AsSpan(), ignoreCase, out result);
    }

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        ParseStatus status = TableOf<TEnum>().TryParse(value, ignoreCase, out ulong bits);
        result = Enums.FromBits<TEnum>(bits);
        return status == ParseStatus.Parsed;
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

    public static object ToObject(Type enumType, sbyte value) => EnumTable.Of(enumType).Box((ulong)value);

    public static object ToObject(Type enumType, short value) => EnumTable.Of(enumType).Box((ulong)value);

    public static object ToObject(Type enumType, ushort value) => EnumTable.Of(enumType).Box(value);

    public static Array GetValuesAsUnderlyingType(Type enumType) => EnumTable.Of(enumType).ValuesAs(GetUnderlyingType(enumType));

    public static Array GetValuesAsUnderlyingType<TEnum>() where TEnum : struct, Enum => GetValuesAsUnderlyingType(typeof(TEnum));

    public bool HasFlag(Enum flag) =>
        IsOfSameType(flag) ? (flag.Bits & ~Bits) == 0 : throw BadFlag(GetType(), flag);

    public int CompareTo(object target) =>
        IsOfSameType(target) ? Table.Compare(Bits, ((Enum)target).Bits) : CompareToStranger(GetType(), target);

    public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());

    public override bool Equals(object obj) => IsOfSameType(obj) && Table is var table && table.BitsIn(obj) == table.BitsIn(this);

    public override int GetHashCode()
    {
        EnumTable table = Table;
        return table.Hash(table.BitsIn(this));
    }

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
                return Table.Digits(Bits);
            case 'x':
                return Bits.ToString(Table.Size switch { 1 => "X2", 2 => "X4", 4 => "X8", _ => "X16" });
            default:
                throw BadFormat();
        }
    }

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        string text = format.IsEmpty ? Describe(false) : ToString(format.ToString());
        charsWritten = text.TryCopyTo(destination) ? text.Length : 0;
        return charsWritten == text.Length;
    }

    /// <summary>How a value of an enum compares with null, or with something of another type.</summary>
    internal static int CompareToStranger(Type own, object target) => target == null ? 1 : throw OtherEnum(target.GetType(), own);

    internal static Exception BadFlag(Type own, Enum flag) =>
        flag == null
            ? new ArgumentNullException(nameof(flag))
            : new ArgumentException("The argument type, '" + flag.GetType() + "', is not the same as the enum type '" + own + "'.");

    private static EnumTable TableOf<TEnum>() =>
        Intrinsics.IsEnum<TEnum>() ? EnumMethods<TEnum>.Table : throw EnumTable.NotEnum(nameof(TEnum));

    /// <summary>The number in a boxed enum, integer, char or bool. One above long.MaxValue wraps.</summary>
    private static long Widen(object value) => value switch
    {
        int number => number,
        Enum member => member.Table.Widen(member.Bits),
        ulong number => (long)number,
        long or uint or short or ushort or sbyte or byte or char or bool => Convert.ToInt64(value),
        _ => throw NotInteger(),
    };

    private static Exception NotInteger() =>
        new ArgumentException(
            "The value passed in must be an enum base or an underlying type for an enum, such as an Int32.", "value");

    private static Exception OtherEnum(Type given, Type wanted) =>
        new ArgumentException(
            "Object must be the same type as the enum. "
            + $"The type passed in was '{given}'; the enum type was '{wanted}'.");

    private static Exception BadFormat() =>
        new FormatException("Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\".");

    private bool IsOfSameType(object other) => other != null && Intrinsics.TypeOf(other) == Intrinsics.TypeOf(this);

    private string Describe(bool asFlags)
    {
        EnumTable table = Table;
        return table.Describe(table.BitsIn(this), asFlags);
    }
}
