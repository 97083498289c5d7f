using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Minics;

/// <summary>
/// Searches under a StringComparison. A culture's ignores controls and formatting, and takes a letter with its marks.
/// </summary>
internal static class TextSearch
{
    public static int IndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison)
    {
        int found = Chars.IndexOf(text, value, Chars.IgnoresCase(comparison));
        return Agrees(comparison, found < 0 ? text : Through(text, found + value.Length), value)
            ? found
            : Linguistic(text, value, comparison) is [var first, ..] ? first.Start : -1;
    }

    public static int LastIndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison)
    {
        int found = Chars.LastIndexOf(text, value, Chars.IgnoresCase(comparison));
        return Agrees(comparison, text[Math.Max(found, 0)..], value)
            ? found
            : Linguistic(text, value, comparison) is [.., var last] ? last.Start : -1;
    }

    public static bool StartsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison) =>
        Agrees(comparison, Through(text, value.Length), value)
            ? Chars.MatchesAt(text, 0, value, Chars.IgnoresCase(comparison))
            : Linguistic(text, value, comparison) is [{ IsFirst: true }, ..];

    public static bool EndsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison) =>
        Agrees(comparison, text[Math.Max(text.Length - value.Length, 0)..], value)
            ? Chars.MatchesAt(text, text.Length - value.Length, value, Chars.IgnoresCase(comparison))
            : Linguistic(text, value, comparison) is [.., { IsLast: true }];

    /// <summary>The text up to an index, with the character there, which may be a mark.</summary>
    private static ReadOnlySpan<char> Through(ReadOnlySpan<char> text, int index) => text[..Math.Min(index + 1, text.Length)];

    /// <summary>Whether matching units gives the answer.</summary>
    private static bool Agrees(StringComparison comparison, ReadOnlySpan<char> text, ReadOnlySpan<char> value) =>
        comparison >= StringComparison.Ordinal || (IsPlain(value) && IsPlain(text));

    private static bool IsPlain(ReadOnlySpan<char> text)
    {
        foreach (char c in text)
        {
            if (c is < ' ' or > '~' && (IsIgnored(c) || IsMark(c)))
                return false;
        }
        return true;
    }

    private static bool IsIgnored(char c) =>
        char.IsControl(c) ? !char.IsWhiteSpace(c) : Unicode.Category(c) == UnicodeCategory.Format;

    private static bool IsMark(char c) => c >= '\u0300' && Unicode.Category(c) == UnicodeCategory.NonSpacingMark;

    /// <summary>Every match, in order.</summary>
    private static List<Place> Linguistic(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison)
    {
        var origins = new List<int>();
        string within = Fold(text, origins), wanted = Fold(value, new List<int>());
        if (wanted.Length == 0)
            return [new Place(0, true, false), new Place(text.Length, false, true)];
        var places = new List<Place>();
        for (int at = 0, end; (end = at + wanted.Length) <= within.Length; at++)
        {
            bool isWhole = (at == 0 || !IsMark(within[at])) && (end == within.Length || !IsMark(within[end]));
            if (isWhole && Chars.MatchesAt(within, at, wanted, Chars.IgnoresCase(comparison)))
                places.Add(new Place(origins[at], at == 0, end == within.Length));
        }
        return places;
    }

    /// <summary>The text decomposed, less what is ignored, with the index that each character came from.</summary>
    private static string Fold(ReadOnlySpan<char> text, List<int> origins)
    {
        var folded = new StringBuilder();
        for (int i = 0; i < text.Length; i++)
        {
            if (!IsIgnored(text[i]))
                folded.Append(
                    char.IsSurrogate(text[i]) ? text[i].ToString() : text[i].ToString().Normalize(NormalizationForm.FormD));
            while (origins.Count < folded.Length)
                origins.Add(i);
        }
        return folded.ToString();
    }

    private readonly record struct Place(int Start, bool IsFirst, bool IsLast);
}
