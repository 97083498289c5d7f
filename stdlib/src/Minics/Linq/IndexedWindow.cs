using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>Skip and Take over a sequence with a length, which never visits the elements skipped.</summary>
internal sealed class IndexedWindow<T> : Stage<T>
{
    private readonly IEnumerable<T> _source;

    /// <summary>The source, if it is an array or a list.</summary>
    private readonly T[] _array;
    private readonly List<T> _list;

    private readonly int _skip;
    private readonly int _limit;
    private int _taken;

    public IndexedWindow(IEnumerable<T> source, int skip, int limit)
    {
        _source = source;
        _list = Sequences.AsPlainList(source);
        _array = _list == null ? source as T[] : null;
        _skip = skip;
        _limit = limit;
    }

    public override int Length => Math.Min(Math.Max(Sequences.Length(_source) - _skip, 0), _limit);

    public override bool IsCollection => _source is not Stage<T> { IsCollection: false };

    public override bool TryIndex(ref T[] items, ref int start, ref int end)
    {
        if (_array == null)
            return false;
        items = _array;
        start = _skip;
        end = _skip + Length;
        return true;
    }

    public override ReadOnlySpan<T> Span =>
        Sequences.TrySpan(_source, out ReadOnlySpan<T> items) && _skip < items.Length
            ? items.Slice(_skip, Math.Min(items.Length - _skip, _limit))
            : default;

    public override int Count() => IsCollection ? Length : base.Count();

    public override bool PushInto<TSink>(ref TSink sink) => _array != null ? Push.Items(Span, ref sink) : Push.Each(this, ref sink);

    public override void AddTo(List<T> list)
    {
        if (Span is { IsEmpty: false } items)
        {
            items.CopyTo(list.Extend(items.Length));
            return;
        }
        Span<T> places = list.Extend(Length);
        for (int i = 0; i < places.Length; i++)
            places[i] = At(i);
    }

    public override T At(int index) => Sequences.At(_source, _skip + index);

    /// <summary>A window of a window reads the source directly, so a chain of them stays flat.</summary>
    public IndexedWindow<T> Narrowed(int skip, int limit) =>
        new IndexedWindow<T>(
            _source, (int)Math.Min((long)_skip + skip, int.MaxValue), Math.Min(Math.Max(_limit - skip, 0), limit));

    public override bool MoveNext()
    {
        if (_progress == Progress.Finished || _taken == _limit)
            return false;
        uint index = (uint)_skip + (uint)_taken;
        if (index >= (uint)(_array?.Length ?? _list?._size ?? Sequences.Length(_source)))
            return false;
        Item = _array != null ? _array[index] : _list != null ? _list._items[index] : Sequences.At(_source, (int)index);
        _taken++;
        return true;
    }

    public override StageName Name => _source is Stage<T> stage ? stage.Name.Sliced() : StageName.Of("IListSkipTake", typeof(T));

    protected override Stage<T> Copy() => new IndexedWindow<T>(_source, _skip, _limit);
}
