using System;

namespace Minics;

/// <summary>Searches under a StringComparison.</summary>
internal static class TextSearch
{
    public static int IndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison) =>
        Chars.IsOrdinal(comparison)
            ? Chars.IndexOf(text, value, comparison != StringComparison.Ordinal)
            : Linguistic(text, value, comparison, SearchPlace.First);

    public static int LastIndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison) =>
        Chars.IsOrdinal(comparison)
            ? Chars.Find(text, value, comparison != StringComparison.Ordinal, fromEnd: true)
            : Linguistic(text, value, comparison, SearchPlace.Last);

    public static bool StartsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison) =>
        Chars.IsOrdinal(comparison)
            ? Chars.MatchesAt(text, 0, value, comparison != StringComparison.Ordinal)
            : Linguistic(text, value, comparison, SearchPlace.Prefix) >= 0;

    public static bool EndsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison) =>
        Chars.IsOrdinal(comparison)
            ? Chars.MatchesAt(text, text.Length - value.Length, value, comparison != StringComparison.Ordinal)
            : Linguistic(text, value, comparison, SearchPlace.Suffix) >= 0;

    /// <summary>The part that a backward search for text reads. It may start from just past the end.</summary>
    public static ReadOnlySpan<char> Backward(ReadOnlySpan<char> text, int startIndex, int count, out int start)
    {
        if (text.IsEmpty && startIndex is -1 or 0)
        {
            start = 0;
            return text;
        }
        if ((uint)startIndex > (uint)text.Length)
            throw Errors.IndexMustBeLess(nameof(startIndex));
        if (startIndex == text.Length)
        {
            startIndex--;
            count -= count > 0 ? 1 : 0;
        }
        start = startIndex + 1 - count;
        return (uint)count <= (uint)startIndex + 1 ? text.Slice(start, count) : throw Errors.Count();
    }

    private static int Linguistic(
        ReadOnlySpan<char> text, ReadOnlySpan<char> value, StringComparison comparison, SearchPlace place)
    {
        var options = Collation.Options(Chars.IgnoresCase(comparison));
        nint order = Collation.For(comparison);
        if (place >= SearchPlace.Prefix)
        {
            int start = Collation.FindPlainEnd(
                order, ref text._reference, text.Length, ref value._reference, value.Length, options, place);
            if (start != Collation.Undecided)
                return start;
        }
        return Collation.Search(
            order, ref text._reference, text.Length, ref value._reference, value.Length, options, place, out _);
    }
}
