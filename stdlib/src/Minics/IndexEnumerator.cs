using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>
/// Walks a collection by index. `version` counts the changes to it, and any change ends the enumeration.
/// </summary>
internal class IndexEnumerator<T>(Func<int> count, Func<int, T> at, Func<int> version) : IEnumerator<T>
{
    private readonly int _version = version();
    private int _next;
    private bool _hasCurrent;

    public T Current { get; private set; }

    object IEnumerator.Current => _hasCurrent ? Current : throw Errors.NoCurrent();

    public bool MoveNext()
    {
        CheckVersion();
        _hasCurrent = _next < count();
        Current = _hasCurrent ? at(_next++) : default;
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
        if (version() != _version)
            Throw.ModifiedSinceStart();
    }
}
