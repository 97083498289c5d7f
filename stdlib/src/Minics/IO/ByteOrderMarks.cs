using System;
using System.Text;

namespace Minics.IO;

internal static class ByteOrderMarks
{
    /// <summary>The length of the mark with which some text starts, or -1 if more of it must be seen to tell.</summary>
    /// <param name="encoding">Changed to the one that the mark names, unless that is the encoding's own mark.</param>
    public static int Find(ReadOnlySpan<byte> bytes, bool isWhole, bool detects, ref Encoding encoding)
    {
        // Nearly all text is told from every mark by its first byte.
        if (bytes.IsEmpty || (bytes[0] is > 0 and < 0xEF && encoding is UTF8Encoding))
            return 0;
        int length = Measure(bytes, isWhole, encoding);
        if (length != 0 || !detects)
            return length;
        // That of UTF-32 starts with that of UTF-16.
        Encoding[] candidates =
            [Encoding.UTF8, Encoding.UTF32, new UTF32Encoding(true, true), Encoding.Unicode, Encoding.BigEndianUnicode];
        foreach (Encoding candidate in candidates)
        {
            // A lone zero may be a whole message, whose reader should not wait for a mark.
            length = Measure(bytes, isWhole || bytes[0] == 0, candidate);
            if (length > 0)
                encoding = candidate;
            if (length != 0)
                return length;
        }
        return 0;
    }

    private static int Measure(ReadOnlySpan<byte> bytes, bool isWhole, Encoding encoding)
    {
        ReadOnlySpan<byte> mark = encoding.Preamble;
        return bytes.StartsWith(mark) ? mark.Length : !isWhole && mark.StartsWith(bytes) ? -1 : 0;
    }
}
