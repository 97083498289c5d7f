using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

/// <summary>Walks any sequence with foreach. Arrays, lists and LINQ's own sequences are read with no interface call.</summary>
internal struct Cursor<T> : IDisposable
{
    private readonly T[] _array;
    private readonly List<T> _list;
    private readonly Stage<T> _stage;
    private readonly IEnumerator<T> _other;
    private readonly int _version;
    private int _index;
    private T _current;

    public Cursor(IEnumerable<T> source)
    {
        this = default(Cursor<T>);
        if (source is Stage<T> stage)
            _stage = stage.Start();
        else if (source is List<T> list)
        {
            _list = list;
            _version = list._version;
        }
        else if (source is T[] array)
            _array = array;
        else if (source == null)
            Throw.Null(nameof(source));
        else
            _other = source.GetEnumerator();
    }

    public T Current => _current;

    public Cursor<T> GetEnumerator() => this;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool MoveNext()
    {
        int index = _index;
        if (_array != null)
        {
            if ((uint)index >= (uint)_array.Length)
                return false;
            _current = _array[index];
        }
        else if (_list != null)
        {
            if (_version != _list._version)
                Throw.Modified();
            if (index >= _list._size)
                return false;
            _current = _list._items[index];
        }
        else if (_stage != null)
        {
            if (!_stage.MoveNext())
                return false;
            _current = _stage.Item;
        }
        else
        {
            if (!_other.MoveNext())
                return false;
            _current = _other.Current;
        }
        _index = index + 1;
        return true;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Dispose()
    {
        if (_stage != null)
            _stage.Dispose();
        else if (_other != null)
            _other.Dispose();
    }
}
