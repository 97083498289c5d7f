using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>Walks a collection by index. Any change to it ends the enumeration.</summary>
internal sealed class IndexEnumerator<T, TItems>(TItems items) : IEnumerator<T> where TItems : struct, IIndexed<T>
{
    private readonly int _version = items.Version;
    private int _next;
    private bool _hasCurrent;

    public T Current { get; private set; }

    object IEnumerator.Current => _hasCurrent ? Current : throw Errors.NoCurrent();

    public bool MoveNext()
    {
        CheckVersion();
        _hasCurrent = _next < items.Count;
        Current = _hasCurrent ? items.At(_next++) : default;
        return _hasCurrent;
    }

    public void Reset()
    {
        CheckVersion();
        _next = 0;
        _hasCurrent = false;
        Current = default;
    }

    public void Dispose() { }

    private void CheckVersion()
    {
        if (items.Version != _version)
            Throw.ModifiedSinceStart();
    }
}
