using System;

namespace Minics.Regexes;

/// <summary>
/// Passes over text where the interpreter need not try a pattern, given characters that no match starts with, and a
/// literal that every match does. It sets up a vector search only once a text has needed one.
/// </summary>
internal sealed class Prefilter(CharSet skipped, string prefix)
{
    private const int LongestNearSkip = 64;

    /// <summary>How many characters a vector search passes in the time of an interpreter's step.</summary>
    private const int CharactersPerStep = 32;

    private CharSearch _search;

    public int NextCandidate(ref Search search, int position, int step)
    {
        int near = prefix.Length > 1 ? 1 : LongestNearSkip;
        for (int count = 0; count < near; count++)
        {
            int c = search.Next(position, step);
            if (c < 0 || !skipped.Contains((char)c))
            {
                search.Charge(count / 2);
                return position;
            }
            position += step;
        }
        int distance = DistanceFrom(search.Text, position, step);
        search.Charge(near / 2 + distance / CharactersPerStep);
        return position + distance * step;
    }

    private int DistanceFrom(ReadOnlySpan<char> text, int position, int step)
    {
        if (prefix.Length == 0)
            return (_search ??= new CharSearch(skipped.Outside)).DistanceFrom(text, position, step);
        int index = text[position..].IndexOf(prefix.AsSpan());
        return index < 0 ? text.Length - position : index;
    }
}
