using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>
/// Walks a sequence, and can be reset. It has no current element before the first or after the last. If the sequence
/// is a view of a collection, `version` counts the changes to that, and any change ends the enumeration.
/// </summary>
internal class RestartableEnumerator<T>(IEnumerable<T> source, Func<int> version = null) : IEnumerator<T>
{
    private readonly int _version = version?.Invoke() ?? 0;
    private IEnumerator<T> _items;
    private bool _hasCurrent;

    public T Current => _hasCurrent ? _items.Current : throw Errors.NoCurrent();

    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        CheckVersion();
        _items ??= source.GetEnumerator();
        return _hasCurrent = _items.MoveNext();
    }

    public void Reset()
    {
        CheckVersion();
        _items = null;
        _hasCurrent = false;
    }

    public void Dispose() { }

    private void CheckVersion()
    {
        if (version != null && version() != _version)
            Throw.Modified();
    }
}
