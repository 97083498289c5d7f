using System;
using System.Runtime.CompilerServices;

namespace Minics.Searches;

/// <summary>
/// Passes over text where none of some strings starts. It looks at three of their first characters: the first, the middle
/// and the last of a width that all have. The strings are in groups. For each half of the low byte of each of those
/// characters, a table says which groups allow it, and a place is a candidate if one group allows all six.
/// </summary>
[InlineArray(3 * 2 * Halves)]
internal struct StringFilter
{
    public const int Groups = 8;
    private const int Halves = 16;

    private byte _groups;

    public void Add(string value, int group, int width, bool ignoreCase)
    {
        Span<byte> tables = this;
        Allow(tables, value[0], group, ignoreCase);
        Allow(tables[(2 * Halves)..], value[width / 2], group, ignoreCase);
        Allow(tables[(4 * Halves)..], value[width - 1], group, ignoreCase);
    }

    /// <summary>The index of the lowest bit of the first candidates, or -1.</summary>
    public int Find(ReadOnlySpan<char> text, int width, out ulong candidates) =>
        Bulk.FindCandidates(ref text._reference, text.Length, ref _groups, width, out candidates);

    private static void Allow(Span<byte> tables, char c, int group, bool ignoreCase)
    {
        byte bit = (byte)(1 << group);
        tables[c & 15] |= bit;
        tables[Halves + (c >> 4 & 15)] |= bit;
        if (ignoreCase && char.IsAsciiLetter(c))
            tables[Halves + ((c ^ 0x20) >> 4)] |= bit;
        for (int i = 0; ignoreCase && !char.IsAscii(c) && i < 2 * Halves; i++)
            tables[i] |= bit;
    }
}
