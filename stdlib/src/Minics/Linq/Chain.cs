using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>Concat, Append and Prepend. A chain of chains is walked with no recursion, however it was built up.</summary>
internal sealed class Chain<T> : Stage<T>
{
    private readonly IEnumerable<T> _first;
    private readonly IEnumerable<T> _second;
    private List<IEnumerable<T>> _pending;
    private Cursor<T> _cursor;

    public Chain(IEnumerable<T> first, IEnumerable<T> second)
    {
        _first = first;
        _second = second;
    }

    public override bool MoveNext()
    {
        if (_pending == null && _progress == Progress.Fresh)
            _pending = new List<IEnumerable<T>> { _second, _first };
        while (_progress != Progress.Finished)
        {
            if (_progress == Progress.Running)
            {
                if (_cursor.MoveNext())
                {
                    Item = _cursor.Current;
                    return true;
                }
                _progress = Progress.Fresh;
                _cursor.Dispose();
            }
            if (_pending.Count == 0)
                break;
            IEnumerable<T> next = _pending[_pending.Count - 1];
            _pending.RemoveAt(_pending.Count - 1);
            for (; next is Chain<T> chain; next = chain._first)
                _pending.Add(chain._second);
            _cursor = new Cursor<T>(next);
            _progress = Progress.Running;
        }
        return false;
    }

    public override void Dispose()
    {
        bool isOpen = _progress == Progress.Running;
        _progress = Progress.Finished;
        if (isOpen)
            _cursor.Dispose();
    }

    protected override Stage<T> Copy() => new Chain<T>(_first, _second);
}
