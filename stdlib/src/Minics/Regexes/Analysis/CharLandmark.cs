using System;

namespace Minics.Regexes;

/// <summary>One character of a class.</summary>
internal sealed class CharLandmark(CharFilter filter) : Landmark
{
    private readonly CharSearch _search = new CharSearch(filter);

    protected override int OffsetIn(ReadOnlySpan<char> text, int from, int step)
    {
        int offset = from + _search.DistanceFrom(text, step > 0 ? from : text.Length - from, step);
        return offset < text.Length ? offset : -1;
    }
}
