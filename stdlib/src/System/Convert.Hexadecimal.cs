using Minics;

namespace System;

public static partial class Convert
{
    public static string ToHexString(byte[] inArray) => ToHexString(inArray, 0, inArray?.Length ?? 0);

    public static string ToHexString(byte[] inArray, int offset, int length) =>
        ToHexString(Part(inArray, offset, length));

    public static string ToHexString(ReadOnlySpan<byte> bytes) => HexString(bytes, isUpper: true);

    public static string ToHexStringLower(byte[] inArray) => ToHexStringLower(inArray, 0, inArray?.Length ?? 0);

    public static string ToHexStringLower(byte[] inArray, int offset, int length) =>
        ToHexStringLower(Part(inArray, offset, length));

    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => HexString(bytes, isUpper: false);

    public static byte[] FromHexString(string s) => FromHexString(Chars.Required(s));

    public static byte[] FromHexString(ReadOnlySpan<byte> utf8Source) => FromHexString(Chars.FromUtf8(utf8Source));

    public static byte[] FromHexString(ReadOnlySpan<char> chars)
    {
        if (chars.Length % 2 != 0)
            throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        var bytes = new byte[chars.Length / 2];
        if (!Hexadecimal.Decode(ref chars._reference, chars.Length, ref bytes.AsSpan()._reference, bytes.Length))
            throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
        return bytes;
    }

    private static string HexString(ReadOnlySpan<byte> bytes, bool isUpper)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan(bytes.Length, int.MaxValue / 2, nameof(bytes));
        string text = string.Allocate(2 * bytes.Length);
        Hexadecimal.Encode(ref bytes._reference, bytes.Length, ref text._firstChar, text.Length, isUpper);
        return text;
    }

    private static ReadOnlySpan<byte> Part(byte[] inArray, int offset, int length) =>
        Throw.CheckedPart(inArray, offset, length, nameof(inArray), nameof(offset), nameof(length));
}
