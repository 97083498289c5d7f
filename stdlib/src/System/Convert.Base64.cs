using Minics;

namespace System;

public static partial class Convert
{
    public static string ToBase64String(byte[] inArray) => ToBase64String(inArray, Base64FormattingOptions.None);

    public static string ToBase64String(byte[] inArray, Base64FormattingOptions options) =>
        ToBase64String(inArray, 0, inArray?.Length ?? 0, options);

    public static string ToBase64String(byte[] inArray, int offset, int length) =>
        ToBase64String(inArray, offset, length, Base64FormattingOptions.None);

    public static string ToBase64String(byte[] inArray, int offset, int length, Base64FormattingOptions options) =>
        ToBase64String(Part(inArray, offset, length), options);

    public static string ToBase64String(
        ReadOnlySpan<byte> bytes, Base64FormattingOptions options = Base64FormattingOptions.None)
    {
        bool breaksLines = BreaksLines(options);
        string text = string.Allocate(Base64.EncodedLength(bytes.Length, breaksLines));
        Base64.Encode(bytes, new Span<char>(ref text._firstChar, text.Length), breaksLines);
        return text;
    }

    public static int ToBase64CharArray(byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut) =>
        ToBase64CharArray(inArray, offsetIn, length, outArray, offsetOut, Base64FormattingOptions.None);

    public static int ToBase64CharArray(
        byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut, Base64FormattingOptions options)
    {
        ArgumentNullException.ThrowIfNull(outArray, nameof(outArray));
        ArgumentOutOfRangeException.ThrowIfNegative(offsetOut, nameof(offsetOut));
        bool breaksLines = BreaksLines(options);
        ReadOnlySpan<byte> bytes =
            Throw.CheckedPart(inArray, offsetIn, length, nameof(inArray), nameof(offsetIn), nameof(length));
        if (length == 0)
            return 0;
        int count = Base64.EncodedLength(length, breaksLines);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(offsetOut, outArray.Length - count, nameof(offsetOut));
        Base64.Encode(bytes, outArray.AsSpan(offsetOut, count), breaksLines);
        return count;
    }

    public static bool TryToBase64Chars(
        ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten,
        Base64FormattingOptions options = Base64FormattingOptions.None)
    {
        bool breaksLines = BreaksLines(options);
        int length = Base64.EncodedLength(bytes.Length, breaksLines);
        charsWritten = length <= chars.Length ? length : 0;
        if (length > chars.Length)
            return false;
        Base64.Encode(bytes, chars[..length], breaksLines);
        return true;
    }

    public static byte[] FromBase64String(string s) => FromBase64(Chars.Required(s));

    public static byte[] FromBase64CharArray(char[] inArray, int offset, int length) =>
        FromBase64(Throw.CheckedPart(inArray, offset, length, nameof(inArray), nameof(offset), nameof(length)));

    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten) =>
        TryFromBase64Chars(Chars.Required(s), bytes, out bytesWritten);

    public static bool TryFromBase64Chars(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        int count = Base64.Decode(ref chars._reference, chars.Length, ref bytes._reference, bytes.Length);
        bytesWritten = Math.Max(count, 0);
        return count >= 0;
    }

    private static byte[] FromBase64(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[Base64.MostDecodedLength(chars)];
        if (!TryFromBase64Chars(chars, bytes, out int count))
            throw new FormatException(
                "The input is not a valid Base-64 string as it contains a non-base 64 character, more than two padding "
                + "characters, or an illegal character among the padding characters.");
        return count == bytes.Length ? bytes : bytes[..count];
    }

    private static bool BreaksLines(Base64FormattingOptions options) => options switch
    {
        Base64FormattingOptions.None => false,
        Base64FormattingOptions.InsertLineBreaks => true,
        _ => throw new ArgumentException("Illegal enum value: " + (int)options + ".", nameof(options))
    };
}
