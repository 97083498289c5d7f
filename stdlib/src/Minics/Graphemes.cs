using System;
using System.Globalization;

namespace Minics;

/// <summary>
/// Finds what a reader takes for one character: a base with its marks, CR LF, a flag, joined emoji or a Hangul syllable.
/// </summary>
internal static class Graphemes
{
    private const int Joiner = 0x200D;

    /// <summary>The length of the text element that the text starts with.</summary>
    public static int Length(ReadOnlySpan<char> text)
    {
        if (text.StartsWith("\r\n"))
            return 2;
        if (text.IsEmpty || char.IsControl(text[0]))
            return Math.Min(text.Length, 1);
        int first = At(text, 0), previous = first, length = Width(first);
        for (int next; length < text.Length; length += Width(next), previous = next)
        {
            next = At(text, length);
            bool continues = Extends(next) || (length == 2 && IsFlagLetter(first) && IsFlagLetter(next))
                || (previous == Joiner && IsPicture(first) && IsPicture(next))
                || (previous is >= 0x1100 and < 0x1200 or >= 0xAC00 and <= 0xD7A3 && next is >= 0x1160 and < 0x1200);
            if (!continues)
                break;
        }
        return length;
    }

    private static int At(ReadOnlySpan<char> text, int index) =>
        index + 1 < text.Length && char.IsSurrogatePair(text[index], text[index + 1])
            ? char.ConvertToUtf32(text[index], text[index + 1])
            : text[index];

    private static int Width(int codePoint) => codePoint > 0xFFFF ? 2 : 1;

    /// <summary>Marks, joiners, skin tones and tags.</summary>
    private static bool Extends(int codePoint) =>
        Unicode.Category(codePoint) is >= UnicodeCategory.NonSpacingMark and <= UnicodeCategory.EnclosingMark
        || codePoint is 0x200C or Joiner or >= 0x1F3FB and <= 0x1F3FF or >= 0xE0020 and <= 0xE007F;

    private static bool IsFlagLetter(int codePoint) => codePoint is >= 0x1F1E6 and <= 0x1F1FF;

    private static bool IsPicture(int codePoint) => codePoint is >= 0x2600 and < 0x27C0 or >= 0x1F000 and < 0x1FB00;
}
