using System.Collections;
using System.Collections.Generic;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class CaptureCollection : IResultList<Capture>
{
    private readonly Group _group;
    private Capture[] _earlier;

    internal CaptureCollection(Group group) => _group = group;

    public int Count => _group._bounds.Length / 2;

    public bool IsReadOnly => true;
    public bool IsSynchronized => false;
    public object SyncRoot => _group;

    public Capture this[int i] => At(i) ?? throw new ArgumentOutOfRangeException(nameof(i));

    public void CopyTo(Array array, int arrayIndex) => Results.CopyTo(this, array, arrayIndex);
    public void CopyTo(Capture[] array, int arrayIndex) => Results.CopyTo(this, array, arrayIndex);

    public IEnumerator GetEnumerator() => new ResultEnumerator<Capture>(At);
    IEnumerator<Capture> IEnumerable<Capture>.GetEnumerator() => new ResultEnumerator<Capture>(At);

    private Capture At(int index)
    {
        if ((uint)index >= (uint)Count)
            return null;
        if (index == Count - 1)
            return _group;
        _earlier ??= new Capture[Count - 1];
        return _earlier[index] ??= new Capture(_group._text, _group._bounds[2 * index], _group._bounds[2 * index + 1]);
    }
}
