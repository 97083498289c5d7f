using System;
using System.Collections.Generic;
using System.Linq;

namespace Minics.Linq;

/// <summary>OrderBy, or a ThenBy that refines one.</summary>
internal abstract class Ordering<T> : Stage<T>, IOrderedEnumerable<T>
{
    protected readonly IEnumerable<T> _source;
    private T[] _items;
    private int[] _order;
    private int _taken;

    /// <summary>How many of the first elements will be read.</summary>
    private int _wanted = int.MaxValue;

    protected Ordering(IEnumerable<T> source) => _source = source;

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(
        Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
        new KeyOrdering<T, TKey>(_source, this, keySelector, comparer, descending);

    public override int Count() => _source.Count();

    public override int KnownCount => Sequences.KnownCount(_source);

    public override bool Contains(T value) => _source.Contains(value);

    public override bool TryAt(int index, out T found)
    {
        if (index == 0)
            return TryEnd(_source, isLast: false, out found);
        T[] items = _source.ToArray();
        found = index < items.Length ? items[Rank(items, null).Sort(items.Length, index + 1)[index]] : default;
        return index < items.Length;
    }

    public override bool TryLast(out T found) => TryEnd(_source, isLast: true, out found);

    public bool TryLast(Func<T, bool> predicate, out T found) => TryEnd(_source.Where(predicate), isLast: true, out found);

    public override void AddTo(List<T> list) => AddTo(list, 0, int.MaxValue);

    /// <summary>Adds the elements from one place up to another. One element is in order, so its keys are not needed.</summary>
    public void AddTo(List<T> list, int start, int end)
    {
        T[] items = _source.ToArray();
        end = Math.Min(end, items.Length);
        if (start >= end)
            return;
        int[] order = items.Length == 1 ? [0] : Rank(items, null).Sort(items.Length, end);
        Span<T> sorted = list.Extend(end - start);
        for (int i = 0; i < sorted.Length; i++)
            sorted[i] = items[order[start + i]];
    }

    /// <summary>The same sequence, for one reader who stops after so many elements.</summary>
    public Stage<T> Prefix(int wanted)
    {
        var copy = (Ordering<T>)Copy();
        copy._wanted = wanted;
        return copy;
    }

    public override bool MoveNext()
    {
        if (_progress == Progress.Fresh)
        {
            _progress = Progress.Finished;
            _items = _source.ToArray();
            _order = Rank(_items, null).Sort(_items.Length, _wanted);
            _progress = Progress.Running;
        }
        if (_progress == Progress.Finished || _taken == _order.Length)
            return false;
        Item = _items[_order[_taken++]];
        return true;
    }

    /// <summary>Computes the keys of each level, the first level's first, and returns the first level's ranking.</summary>
    public abstract Ranking Rank(T[] items, Ranking tieBreaker);

    /// <summary>Likewise, the first level's leader.</summary>
    public abstract Leader<T> NewLeader(Leader<T> tieBreaker);

    /// <summary>The element that would be sorted first or last, found with no sort.</summary>
    protected virtual bool TryEnd(IEnumerable<T> items, bool isLast, out T found)
    {
        Leader<T> leader = null;
        found = default;
        foreach (T item in new Cursor<T>(items))
        {
            if (leader == null)
                (leader = NewLeader(null)).Become(found = item);
            else if (leader.YieldsTo(item, isLast))
                found = item;
        }
        return leader != null;
    }
}
