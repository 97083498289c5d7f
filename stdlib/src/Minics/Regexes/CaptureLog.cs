using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Minics.Regexes.CaptureTable;

namespace Minics.Regexes;

/// <summary>
/// The captures of the search under way, laid out as CaptureTable says. Each change adds an entry, which is all that it
/// takes to undo it.
/// </summary>
internal sealed class CaptureLog
{
    private const int UsualSize = 64;

    /// <summary>How many cells are in use.</summary>
    public int Length;

    private int[] _cells = new int[UsualSize];

    /// <summary>It holds until the thread's next search.</summary>
    public CaptureTable Table => new CaptureTable(_cells, 0);

    public int[] ToArray()
    {
        int[] cells = _cells;
        int[] copy = new int[Length];
        for (int i = 0; i < copy.Length; i++)
            copy[i] = cells[i];
        return copy;
    }

    public void Reset(int groups)
    {
        if (_cells.Length < groups || _cells.Length > Workspace.LargestKept)
            _cells = new int[groups + UsualSize];
        int[] cells = _cells;
        for (int group = 1; group < groups; group++)
            cells[group] = None;
        Length = groups;
    }

    public bool Has(int group) => _cells[group] != None;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add(int group, int start, int end)
    {
        int entry = Length;
        if (entry > _cells.Length - EntrySize)
            Grow();
        // Grow has made room for an entry, and Reset for every group.
        ref int last = ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(_cells), group);
        ref int cell = ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(_cells), entry);
        Unsafe.Add(ref cell, GroupCell) = group;
        Unsafe.Add(ref cell, StartCell) = start;
        Unsafe.Add(ref cell, EndCell) = end;
        Unsafe.Add(ref cell, PreviousCell) = last;
        last = entry;
        Length = entry + EntrySize;
    }

    /// <summary>
    /// Takes away the last capture of one group, and has another, if there is one, capture what lies between that
    /// and a stretch of text. Gives whether there was a capture to take, and if so adds an entry for each group.
    /// </summary>
    public bool Balance(int balanced, int group, int start, int end)
    {
        CaptureTable captures = Table;
        int other = captures.Last(balanced);
        if (other == None)
            return false;
        SetLast(balanced, captures.Previous(other));
        if (group == Node.NoGroup)
            return true;
        int laterStart = Math.Max(start, captures.Start(other));
        int earlierEnd = Math.Min(end, captures.End(other));
        // On .NET, a stretch that ends before the other capture starts leaves no capture.
        if (end < captures.Start(other))
            SetLast(group, Table.Last(group));
        else
            Add(group, Math.Min(laterStart, earlierEnd), Math.Max(laterStart, earlierEnd));
        return true;
    }

    /// <summary>Takes back the last entry.</summary>
    public void Undo()
    {
        int entry = Length -= EntrySize;
        _cells[_cells[entry + GroupCell]] = _cells[entry + PreviousCell];
    }

    public void Rewind(int length)
    {
        while (Length > length)
            Undo();
    }

    /// <summary>Adds an entry that is no capture, and only lets the change be undone.</summary>
    private void SetLast(int group, int entry)
    {
        Add(group, 0, 0);
        _cells[group] = entry;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow() => _cells = Workspace.Doubled(_cells, Length);
}
