using System.Runtime.CompilerServices;
using Minics;

namespace System;

public static partial class Convert
{
    public static string ToHexString(byte[] inArray) => ToHexString(inArray, 0, inArray?.Length ?? 0);

    public static string ToHexString(byte[] inArray, int offset, int length) =>
        ToHexString(Part(inArray, offset, length));

    public static string ToHexString(ReadOnlySpan<byte> bytes) => Hexadecimal(bytes, "0123456789ABCDEF");

    public static string ToHexStringLower(byte[] inArray) => ToHexStringLower(inArray, 0, inArray?.Length ?? 0);

    public static string ToHexStringLower(byte[] inArray, int offset, int length) =>
        ToHexStringLower(Part(inArray, offset, length));

    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => Hexadecimal(bytes, "0123456789abcdef");

    public static byte[] FromHexString(string s) => FromHexString(Chars.Required(s));

    public static byte[] FromHexString(ReadOnlySpan<byte> utf8Source) => FromHexString(Chars.FromUtf8(utf8Source));

    public static byte[] FromHexString(ReadOnlySpan<char> chars)
    {
        if (chars.Length % 2 != 0)
            throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        var bytes = new byte[chars.Length / 2];
        for (int i = 0; i < bytes.Length; i++)
        {
            char high = chars[2 * i];
            char low = chars[2 * i + 1];
            if (!(IsHexadecimal(high) & IsHexadecimal(low)))
                throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
            bytes[i] = (byte)(Nibble(high) << 4 | Nibble(low));
        }
        return bytes;
    }

    // Digits and letters come in no pattern, so these two have no branch to mispredict.
    private static bool IsHexadecimal(char unit) => (uint)(unit - '0') < 10 | (uint)((unit | 0x20) - 'a') < 6;

    private static int Nibble(char digit) => (digit & 15) + 9 * (digit >> 6);

    private static string Hexadecimal(ReadOnlySpan<byte> bytes, string digits)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan(bytes.Length, int.MaxValue / 2, nameof(bytes));
        string text = string.Allocate(2 * bytes.Length);
        for (int i = 0; i < bytes.Length; i++)
        {
            Unsafe.Add(ref text._firstChar, 2 * i) = digits[bytes[i] >> 4];
            Unsafe.Add(ref text._firstChar, 2 * i + 1) = digits[bytes[i] & 15];
        }
        return text;
    }

    private static ReadOnlySpan<byte> Part(byte[] inArray, int offset, int length) =>
        Throw.CheckedPart(inArray, offset, length, nameof(inArray), nameof(offset), nameof(length));
}
