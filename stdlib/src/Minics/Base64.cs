using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Base 64 as RFC 4648 has it, with the line breaks of MIME.</summary>
internal static class Base64
{
    private const int LineLength = 76;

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
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Encode(ref byte bytes, int count, ref char text, int length, bool breaksLines);

    /// <summary>
    /// Gives the number of bytes, or -1 if the text is malformed or they do not fit. Spaces, tabs and line breaks may
    /// stand anywhere.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Decode(ref char text, int length, ref byte bytes, int capacity);

    /// <summary>Exact for a text that is well formed and has no white space.</summary>
    public static int MostDecodedLength(ReadOnlySpan<char> text) =>
        text.Length / 4 * 3 - (text is [_, _, .., var third, '='] ? third == '=' ? 2 : 1 : 0);
}
