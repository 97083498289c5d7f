using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

/// <summary>
/// Walks any sequence with foreach. Arrays, lists, groups, strings and ranges are read by index, and LINQ's other sequences
/// with no interface call.
/// </summary>
internal struct Cursor<T> : IDisposable
{
    /// <summary>With neither items nor a text, the elements are the indices themselves.</summary>
    private readonly T[] _items;
    private readonly string _text;
    private readonly int _end;
    private int _index;

    /// <summary>The list that the items belong to, a change to which ends the walk.</summary>
    private readonly List<T> _list;
    private readonly int _version;

    private readonly Stage<T> _stage;
    private readonly IEnumerator<T> _other;
    private T _current;

    public Cursor(IEnumerable<T> source)
    {
        this = default(Cursor<T>);
        if (source is Stage<T> stage)
        {
            if (!stage.TryIndex(ref _items, ref _index, ref _end))
                _stage = stage.Start();
        }
        else if (Sequences.AsPlainList(source) is { } list)
        {
            _items = list._items;
            _end = list._size;
            _list = list;
            _version = list._version;
        }
        else if (source is T[] array)
        {
            _items = array;
            _end = array.Length;
        }
        else if (source is Group<T> group)
        {
            _items = group.Elements;
            _end = group.Count;
        }
        else if (Intrinsics.Same<T, char>() && (object)source is string text)
        {
            _text = text;
            _end = text.Length;
        }
        else if (source == null)
            Throw.Null(nameof(source));
        else
            _other = source.GetEnumerator();
    }

    public T Current => _current;

    public Cursor<T> GetEnumerator() => this;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool MoveNext() => MoveNext(out _current);

    /// <summary>For a cursor in an object, where keeping the element would cost a store.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool MoveNext(out T item)
    {
        if (_list != null && _list._version != _version)
            Throw.Modified();
        int index = _index;
        if (index < _end)
        {
            if (Intrinsics.Same<T, int>() && _items == null)
                item = Unsafe.BitCast<int, T>(index);
            else if (Intrinsics.Same<T, char>() && _items == null)
                item = Unsafe.BitCast<char, T>(_text[index]);
            else
                item = _items[index];
            _index = index + 1;
            return true;
        }
        bool hasNext = _stage != null ? _stage.MoveNext() : _other != null && _other.MoveNext();
        item = !hasNext ? default : _stage != null ? _stage.Item : _other.Current;
        return hasNext;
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
