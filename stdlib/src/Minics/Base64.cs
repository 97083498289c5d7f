using System;

namespace Minics;

/// <summary>Base 64 as RFC 4648 has it, with the line breaks of MIME.</summary>
internal static class Base64
{
    private const string Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private const int LineLength = 76;
    private const int BytesInLine = LineLength / 4 * 3;

    /// <summary>The value of each character from + to z, or -1.</summary>
    private static readonly sbyte[] s_values =
    [
        62, -1, -1, -1, 63, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, -1, -1, -1, -1, -1,
        -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
        18, 19, 20, 21, 22, 23, 24, 25, -1, -1, -1, -1, -1, -1, 26, 27, 28, 29, 30, 31,
        32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51,
    ];

    public static int EncodedLength(int bytes, bool breaksLines)
    {
        long length = (bytes + 2L) / 3 * 4;
        if (breaksLines && length > 0)
            length += (length - 1) / LineLength * 2;
        if (length > int.MaxValue)
            Faults.OutOfMemory();
        return (int)length;
    }

    public static void Encode(ReadOnlySpan<byte> bytes, Span<char> text, bool breaksLines)
    {
        while (breaksLines && bytes.Length > BytesInLine)
        {
            EncodeLine(bytes[..BytesInLine], text);
            "\r\n".CopyTo(text[LineLength..]);
            bytes = bytes[BytesInLine..];
            text = text[(LineLength + 2)..];
        }
        EncodeLine(bytes, text);
    }

    /// <summary>Null if the text is malformed. Spaces, tabs and line breaks may stand anywhere.</summary>
    public static byte[] Decode(ReadOnlySpan<char> text)
    {
        sbyte[] values = s_values;
        var bytes = new byte[Math.Max(text.Length / 4 * 3 - (text.EndsWith("==") ? 2 : text.EndsWith('=') ? 1 : 0), 0)];
        int count = 0;
        int digits = 0;
        int padding = 0;
        int pending = 0;
        foreach (char unit in text)
        {
            int value = (uint)(unit - '+') < (uint)values.Length ? values[unit - '+'] : -1;
            if (value >= 0 && padding == 0)
            {
                pending = pending << 6 | value;
                // Each digit but the first of four completes a byte.
                if ((digits++ & 3) == 0)
                    continue;
                if (count == bytes.Length)
                    return null;
                bytes[count++] = (byte)(pending >> (-2 * digits & 7));
            }
            else if (unit == '=')
                padding++;
            else if (unit is not (' ' or '\t' or '\r' or '\n'))
                return null;
        }
        if (padding > 2 || (digits + padding) % 4 != 0)
            return null;
        return count == bytes.Length ? bytes : bytes[..count];
    }

    private static void EncodeLine(ReadOnlySpan<byte> bytes, Span<char> text)
    {
        int at = 0;
        for (int i = 0; i < bytes.Length; i += 3, at += 4)
        {
            int left = bytes.Length - i;
            int group = bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
            text[at] = Digits[group >> 18];
            text[at + 1] = Digits[group >> 12 & 63];
            text[at + 2] = left > 1 ? Digits[group >> 6 & 63] : '=';
            text[at + 3] = left > 2 ? Digits[group & 63] : '=';
        }
    }
}
