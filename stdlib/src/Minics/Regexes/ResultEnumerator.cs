using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>Walks matches, groups or captures. The function gives null past the last.</summary>
internal sealed class ResultEnumerator<T>(Func<int, T> at) : IEnumerator<T> where T : class
{
    private int _next;
    private T _current;

    public T Current => _current ?? throw Errors.NoCurrent();

    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        _current = at(_next);
        _next += _current == null ? 0 : 1;
        return _current != null;
    }

    public void Reset()
    {
        _next = 0;
        _current = null;
    }

    public void Dispose() { }
}
