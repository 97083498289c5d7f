using System;

namespace Minics.Regexes;

/// <summary>
/// What the groups of a match have captured. The first cells give each group's last capture, as the index of an
/// entry. An entry has the bounds of a capture, and leads to its group's capture before.
/// </summary>
internal readonly struct CaptureTable(int[] cells, int origin)
{
    /// <summary>No entry has this index, which is the cell of the whole match.</summary>
    public const int None = 0;

    public const int GroupCell = 0;
    public const int StartCell = 1;
    public const int EndCell = 2;
    public const int PreviousCell = 3;
    public const int EntrySize = 4;

    public int Last(int group) => cells[group];
    public int Previous(int entry) => cells[entry + PreviousCell];
    public int Start(int entry) => origin + cells[entry + StartCell];
    public int End(int entry) => origin + cells[entry + EndCell];

    public ReadOnlySpan<char> TextOf(int entry, ReadOnlySpan<char> text) =>
        entry == None ? default : text[Start(entry)..End(entry)];
}
