using System;

namespace Minics.Regexes;

/// <summary>
/// Something that every match holds at some distance from its start, and that a vector search can find.
///
/// A match that starts before the next landmark holds that one or a later one. So it starts no further back than the
/// greatest distance, and has only characters of the gap from there to the landmark. All this is in the order of
/// matching, and an offset counts from the edge of the text at which that begins.
/// </summary>
internal abstract class Landmark
{
    private Extent _distance;
    private CharFilter _gap;

    /// <summary>Set if only a few characters end the gap, so that it is likely to be long.</summary>
    private CharSearch _gapEnd;

    private int _step;

    /// <summary>Whether it leaves only one place to try.</summary>
    public bool IsExact => _distance.IsFixed;

    /// <summary>Whether a match at the very start of the text need not hold it.</summary>
    public bool AllowsTextStart { get; set; }

    /// <summary>
    /// The distance is negative for a landmark in a lookbehind, and then fixed. The gap admits all that a match can
    /// have before the landmark.
    /// </summary>
    public void Place(Extent distance, CharFilter gap, int step)
    {
        _distance = distance;
        _gap = gap;
        _step = step;
        if (gap.Complement().Inside is { IsListed: true, Members.Length: <= CharSearch.Few } ends)
            _gapEnd = new CharSearch(ends);
    }

    /// <summary>The first place from a position on where a match may start, or a place outside the text.</summary>
    public int NextCandidate(ref Search search, int position)
    {
        if (position == 0 && AllowsTextStart)
            return 0;
        ReadOnlySpan<char> text = search.Text;
        int start = Mirror(text, position);
        int last = Mirror(text, search.LastCandidate);
        while (start > last)
        {
            long from = Math.Max((long)start + _distance.Min, 0);
            int found = from < text.Length ? OffsetIn(text, (int)from, _step) : -1;
            if (found < 0)
                return Mirror(text, text.Length + 1);
            last = found - _distance.Min;
            start = IsExact ? last : StartOfGap(text, found, Math.Max(start, found - _distance.Max));
        }
        search.LastCandidate = Mirror(text, last);
        return Mirror(text, start);
    }

    /// <summary>The first offset from one on at which it may be, or -1.</summary>
    protected abstract int OffsetIn(ReadOnlySpan<char> text, int from, int step);

    /// <summary>Turns a position into an offset, and back.</summary>
    private int Mirror(ReadOnlySpan<char> text, int place) => _step > 0 ? place : text.Length - place;

    private int StartOfGap(ReadOnlySpan<char> text, int end, int earliest)
    {
        if (_gap.IsAny)
            return earliest;
        ReadOnlySpan<char> before = _step > 0 ? text[earliest..end] : text[^end..^earliest];
        if (_gapEnd != null)
            return end - _gapEnd.DistanceFrom(before, _step > 0 ? before.Length : 0, -_step);
        CharFilter gap = _gap;
        int count = 0;
        while (count < before.Length && gap.Admits(before[_step > 0 ? before.Length - 1 - count : count]))
            count++;
        return end - count;
    }
}
