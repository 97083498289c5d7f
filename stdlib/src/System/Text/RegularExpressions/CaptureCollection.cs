using System.Collections;
using System.Collections.Generic;
using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class CaptureCollection : IResultList<Capture>
{
    private readonly Group _group;

    internal CaptureCollection(Group group) => _group = group;

    public int Count => _group._bounds.Length / 2;

    public bool IsReadOnly => true;

    public Capture this[int i] =>
        (uint)i >= (uint)Count
            ? throw new ArgumentOutOfRangeException(nameof(i))
            : i == Count - 1
            ? _group
            : new Capture(_group._text, _group._bounds[2 * i], _group._bounds[2 * i + 1]);

    public void CopyTo(Capture[] array, int arrayIndex) => Untyped.CopyTo<Capture>(this, array, arrayIndex);

    public IEnumerator GetEnumerator() => ((IEnumerable<Capture>)this).GetEnumerator();

    IEnumerator<Capture> IEnumerable<Capture>.GetEnumerator()
    {
        for (int i = 0; i < Count; i++)
            yield return this[i];
    }
}
