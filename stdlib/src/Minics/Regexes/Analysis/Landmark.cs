using System;

namespace Minics.Regexes;

/// <summary>
/// Something that every match holds at some distance from its start, and that a vector search can find.
///
/// A match that starts before the next landmark holds that one or a later one. So it starts no further back than the
/// greatest distance, and has only characters of the gap from there to the landmark.
/// </summary>
internal abstract class Landmark
{
    /// <summary>It is negative for a landmark in a lookbehind, and then fixed.</summary>
    public Extent Distance;

    /// <summary>Admits all that a match can have before the landmark.</summary>
    public CharFilter Gap;

    /// <summary>The first place from a position on where a match may start, or a place past the text.</summary>
    public int NextCandidate(ref Search search, int position)
    {
        ReadOnlySpan<char> text = search.Text;
        while (position > search.LastCandidate)
        {
            long from = Math.Max((long)position + Distance.Min, 0);
            int found = from < text.Length ? IndexIn(text, (int)from) : -1;
            if (found < 0)
                return int.MaxValue;
            search.LastCandidate = found - Distance.Min;
            position = Distance.IsFixed ? search.LastCandidate : StartOfGap(text, found, Math.Max(position, found - Distance.Max));
        }
        return position;
    }

    /// <summary>The first place from an index on where it may be, or -1.</summary>
    protected abstract int IndexIn(ReadOnlySpan<char> text, int from);

    private int StartOfGap(ReadOnlySpan<char> text, int end, int earliest)
    {
        CharFilter gap = Gap;
        int start = gap.IsAny ? earliest : end;
        while (start > earliest && gap.Admits(text[start - 1]))
            start--;
        return start;
    }
}
