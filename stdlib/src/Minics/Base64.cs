using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Base 64 as RFC 4648 has it, with the line breaks of MIME.</summary>
internal static class Base64
{
    private const int LineLength = 76;
    private const int BytesInLine = LineLength / 4 * 3;
    private const string Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    public static int EncodedLength(int bytes, bool breaksLines)
    {
        long length = (bytes + 2L) / 3 * 4;
        if (breaksLines && length > 0)
            length += (length - 1) / LineLength * 2;
        if (length > int.MaxValue)
            Faults.OutOfMemory();
        return (int)length;
    }

    /// <summary>The text has just the encoded length.</summary>
    public static void Encode(ReadOnlySpan<byte> bytes, Span<char> text, bool breaksLines)
    {
        for (; breaksLines && bytes.Length > BytesInLine; bytes = bytes[BytesInLine..])
        {
            EncodeGroups(ref bytes._reference, BytesInLine, ref text[..LineLength]._reference, LineLength);
            text[LineLength] = '\r';
            text[LineLength + 1] = '\n';
            text = text[(LineLength + 2)..];
        }
        int groups = bytes.Length / 3;
        EncodeGroups(ref bytes._reference, 3 * groups, ref text[..(4 * groups)]._reference, 4 * groups);
        if (bytes.Length > 3 * groups)
            EncodePadded(bytes[(3 * groups)..], text[(4 * groups)..]);
    }

    /// <summary>
    /// Gives the number of bytes, or -1 if the text is malformed or they do not fit. Spaces, tabs and line breaks may
    /// stand anywhere.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Decode(ref char text, int length, ref byte bytes, int capacity);

    /// <summary>Exact for a text that is well formed and has no white space.</summary>
    public static int MostDecodedLength(ReadOnlySpan<char> text) =>
        text.Length / 4 * 3 - (text is [_, _, .., var third, '='] ? third == '=' ? 2 : 1 : 0);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void EncodeGroups(ref byte bytes, int count, ref char text, int length);

    /// <summary>There are one or two bytes.</summary>
    private static void EncodePadded(ReadOnlySpan<byte> bytes, Span<char> text)
    {
        int second = bytes.Length > 1 ? bytes[1] : 0;
        text[0] = Digits[bytes[0] >> 2];
        text[1] = Digits[(bytes[0] & 3) << 4 | second >> 4];
        text[2] = bytes.Length > 1 ? Digits[(second & 15) << 2] : '=';
        text[3] = '=';
    }
}
