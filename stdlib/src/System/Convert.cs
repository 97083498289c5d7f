using System.Linq;
using Minics;

namespace System;

public static partial class Convert
{
    private const string Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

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
        if (!conversionType.IsEnum && (code != TypeCode.Object || conversionType == typeof(object)))
            return ChangeType(value, code, provider);
        return value is IConvertibleValue
            ? throw Conversions.Invalid(value.GetType().FullName, conversionType.FullName)
            : convertible.ToType(conversionType, provider);
    }

    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
    {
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
            _ => value
        };
    }

    public static string ToHexString(byte[] inArray) => ToHexString(new ReadOnlySpan<byte>(inArray));

    public static string ToHexString(byte[] inArray, int offset, int length) =>
        ToHexString(Part(inArray, offset, length));

    public static string ToHexStringLower(byte[] inArray) => ToHexString(inArray).ToLowerInvariant();

    public static string ToHexStringLower(byte[] inArray, int offset, int length) =>
        ToHexStringLower(Part(inArray, offset, length));

    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => ToHexString(bytes).ToLowerInvariant();

    public static string ToHexString(ReadOnlySpan<byte> bytes)
    {
        var text = new char[2 * bytes.Length];
        for (int i = 0; i < text.Length; i++)
            text[i] = "0123456789ABCDEF"[i % 2 == 0 ? bytes[i / 2] >> 4 : bytes[i / 2] & 15];
        return new string(text);
    }

    public static byte[] FromHexString(string s)
    {
        if (s.Length % 2 != 0)
            throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        var bytes = new byte[s.Length / 2];
        for (int i = 0; i < bytes.Length; i++)
        {
            int pair = (Chars.HexValue(s[2 * i]) << 4) | Chars.HexValue(s[2 * i + 1]);
            bytes[i] = pair >= 0
                ? (byte)pair
                : throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
        }
        return bytes;
    }

    public static byte[] FromHexString(ReadOnlySpan<char> chars) => FromHexString(chars.ToString());

    public static byte[] FromHexString(ReadOnlySpan<byte> utf8Source) => FromHexString(Chars.FromUtf8(utf8Source));

    public static string ToBase64String(byte[] inArray)
    {
        ArgumentNullException.ThrowIfNull(inArray, nameof(inArray));
        return ToBase64String(inArray, 0, inArray.Length);
    }

    public static string ToBase64String(byte[] inArray, int offset, int length)
    {
        ReadOnlySpan<byte> bytes = Part(inArray, offset, length);
        var text = new Text.StringBuilder();
        for (int i = 0; i < length; i += 3)
        {
            int group = (bytes[i] << 16) | (i + 1 < length ? bytes[i + 1] << 8 : 0) | (i + 2 < length ? bytes[i + 2] : 0);
            for (int digit = 0; digit < 4; digit++)
                text.Append(digit <= length - i ? Base64Digits[(group >> (18 - 6 * digit)) & 63] : '=');
        }
        return text.ToString();
    }

    public static string ToBase64String(byte[] inArray, Base64FormattingOptions options) =>
        ToBase64String(inArray, 0, inArray?.Length ?? 0, options);

    public static string ToBase64String(
        ReadOnlySpan<byte> bytes, Base64FormattingOptions options = Base64FormattingOptions.None) =>
        ToBase64String(bytes.ToArray(), options);

    public static string ToBase64String(byte[] inArray, int offset, int length, Base64FormattingOptions options)
    {
        string text = ToBase64String(inArray, offset, length);
        return options == Base64FormattingOptions.None
            ? text
            : string.Join("\r\n", text.Chunk(76).Select(line => new string(line)));
    }

    public static int ToBase64CharArray(byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut) =>
        ToBase64CharArray(inArray, offsetIn, length, outArray, offsetOut, Base64FormattingOptions.None);

    public static int ToBase64CharArray(
        byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut, Base64FormattingOptions options)
    {
        string text = ToBase64String(inArray, offsetIn, length, options);
        ArgumentNullException.ThrowIfNull(outArray, nameof(outArray));
        return text.TryCopyTo(outArray.AsSpan(offsetOut))
            ? text.Length
            : throw new ArgumentOutOfRangeException(nameof(offsetOut));
    }

    public static bool TryToBase64Chars(
        ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten,
        Base64FormattingOptions options = Base64FormattingOptions.None) =>
        Minics.Chars.TryCopy(ToBase64String(bytes, options), chars, out charsWritten);

    public static bool TryFromBase64Chars(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten) =>
        TryFromBase64String(chars.ToString(), bytes, out bytesWritten);

    public static byte[] FromBase64CharArray(char[] inArray, int offset, int length) =>
        FromBase64String(new string(inArray, offset, length));

    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten)
    {
        byte[] decoded = DecodeBase64(s);
        bool fits = decoded != null && decoded.AsSpan().TryCopyTo(bytes);
        bytesWritten = fits ? decoded.Length : 0;
        return fits;
    }

    public static byte[] FromBase64String(string s) =>
        DecodeBase64(s) ?? throw new FormatException(
            "The input is not a valid Base-64 string as it contains a non-base 64 character, more than two padding characters, "
            + "or an illegal character among the padding characters.");

    public static readonly object DBNull = System.DBNull.Value;

    public static bool IsDBNull(object value) => value is System.DBNull;

    public static DateTime ToDateTime(DateTime value) => value;

    public static DateTime ToDateTime(object value, IFormatProvider provider) =>
        value == null ? default(DateTime) : ((IConvertible)value).ToDateTime(provider);

    private static byte[] DecodeBase64(string s)
    {
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        var bytes = new byte[s.Length];
        int count = 0, digits = 0, padding = 0, pending = 0;
        foreach (char c in s)
        {
            int value = Base64Digits.IndexOf(c);
            if (c == '=')
                padding++;
            else if (value >= 0 && padding == 0)
            {
                pending = (pending << 6) | value;
                if (digits++ % 4 != 0)
                    bytes[count++] = (byte)(pending >> (-2 * digits & 7));
            }
            else if (!char.IsWhiteSpace(c))
                padding = 3;
        }
        return padding > 2 || (digits + padding) % 4 != 0 ? null : Blocks.Resized(bytes, count, count);
    }

    private static ReadOnlySpan<byte> Part(byte[] inArray, int offset, int length) =>
        Throw.CheckedPart(inArray, offset, length, nameof(inArray), nameof(offset), nameof(length));
}
