using System;

namespace Minics.Regexes;

/// <summary>One character of a class.</summary>
internal sealed class CharLandmark(CharFilter filter) : Landmark
{
    private readonly CharSearch _search = new CharSearch(filter);

    protected override int IndexIn(ReadOnlySpan<char> text, int from)
    {
        int index = _search.Advance(ref text._reference, from, text.Length);
        return index < text.Length ? index : -1;
    }
}
