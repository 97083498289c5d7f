using System;
using System.Numerics;
using Minics.Searches;

namespace Minics.Regexes;

/// <summary>
/// The start of any of some strands, from one of their columns on. A vector search looks at three columns, and then
/// a table at all of them. Both know a character only by its low byte. It is only for matching from left to right.
/// </summary>
internal sealed class StrandLandmark : Landmark
{
    /// <summary>
    /// Between them they have each half of a byte in each place, so a filter that has them has every byte.
    /// </summary>
    private const string EveryHalf = "\x00\x11\x22\x33\x44\x55\x66\x77\x88\x99\xAA\xBB\xCC\xDD\xEE\xFF";

    private const int Bytes = 256;

    /// <summary>How many columns the vector search spans.</summary>
    private readonly int _width;

    /// <summary>For each column and each byte, a bit for each strand that may have it there.</summary>
    private readonly byte[] _table;

    private StringFilter _filter;

    public StrandLandmark(Strands strands, int first, int width)
    {
        _width = width;
        _table = new byte[(strands.Width - first) * Bytes];
        for (int strand = 0; strand < strands.Count; strand++)
        {
            AddToFilter(strands, strand, first);
            for (int column = first; column < strands.Width; column++)
                AddToTable(strands[strand, column], strand, _table.AsSpan((column - first) * Bytes, Bytes));
        }
    }

    protected override int OffsetIn(ReadOnlySpan<char> text, int from, int step)
    {
        while (_filter.Find(text[from..], _width, out ulong candidates) is >= 0 and var skipped)
        {
            int start = from + skipped;
            for (; candidates != 0; candidates &= candidates - 1)
            {
                from = start + BitOperations.TrailingZeroCount(candidates);
                if (IsAt(text[from..]))
                    return from;
            }
            from++;
        }
        return -1;
    }

    private static void AddToTable(CharFilter filter, int strand, Span<byte> entries)
    {
        foreach (char c in filter.Members)
            entries[c % Bytes] |= (byte)(1 << strand);
        for (int i = 0; i < Bytes && !filter.IsListed; i++)
            entries[i] |= (byte)(1 << strand);
    }

    /// <summary>Adds enough strings to have every member of each column.</summary>
    private void AddToFilter(Strands strands, int strand, int first)
    {
        char[] sample = new char[_width];
        for (int count = 1, i = 0; i < count; i++)
        {
            for (int column = 0; column < _width; column++)
            {
                CharFilter filter = strands[strand, first + column];
                string members = filter is { IsListed: true, Members.Length: > 0 } ? filter.Members : EveryHalf;
                sample[column] = members[i % members.Length];
                count = Math.Max(count, members.Length);
            }
            _filter.Add(new string(sample), strand, _width, ignoreCase: false);
        }
    }

    private bool IsAt(ReadOnlySpan<char> text)
    {
        byte[] table = _table;
        int columns = table.Length / Bytes;
        if (text.Length < columns)
            return false;
        int strands = -1;
        for (int column = 0; column < columns; column++)
            strands &= table[column * Bytes + (byte)text[column]];
        return strands != 0;
    }
}
