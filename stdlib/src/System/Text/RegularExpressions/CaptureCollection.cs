using System.Collections;
using System.Collections.Generic;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class CaptureCollection : IResultList<Capture>
{
    private readonly Group _group;

    /// <summary>Oldest first. The last is the group itself.</summary>
    private readonly Capture[] _captures;

    internal CaptureCollection(Group group)
    {
        _group = group;
        _captures = !group.Success ? [] : group._match is { _regex._pattern.IsLinear: false } ? AllOf(group) : [group];
    }

    public int Count => _captures.Length;

    public bool IsReadOnly => true;
    public bool IsSynchronized => false;
    public object SyncRoot => _group;

    public Capture this[int i] => At(i) ?? throw new ArgumentOutOfRangeException(nameof(i));

    public void CopyTo(Array array, int arrayIndex) => Results.CopyTo(this, array, arrayIndex);
    public void CopyTo(Capture[] array, int arrayIndex) => Results.CopyTo(this, array, arrayIndex);

    public IEnumerator GetEnumerator() => new ResultEnumerator<Capture>(At);
    IEnumerator<Capture> IEnumerable<Capture>.GetEnumerator() => new ResultEnumerator<Capture>(At);

    /// <summary>`NonBacktracking` keeps only the last.</summary>
    private static Capture[] AllOf(Group group)
    {
        CaptureTable table = group._match.CaptureTable;
        int last = table.Last(group._index);
        int count = 0;
        for (int entry = last; entry != CaptureTable.None; entry = table.Previous(entry))
            count++;
        var captures = new Capture[count];
        captures[--count] = group;
        for (int entry = table.Previous(last); count > 0; entry = table.Previous(entry))
            captures[--count] = new Capture(group._text, table.Start(entry), table.End(entry));
        return captures;
    }

    private Capture At(int index) => (uint)index < (uint)Count ? _captures[index] : null;
}
