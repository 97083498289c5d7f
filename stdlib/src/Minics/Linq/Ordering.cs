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

    protected Ordering(IEnumerable<T> source) => _source = source;

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(
        Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
        new KeyOrdering<T, TKey>(_source, this, keySelector, comparer, descending);

    public override int Count() => _source.Count();

    /// <summary>The least element, found with no sort.</summary>
    public bool TryFirst(out T first)
    {
        T[] items = _source.ToArray();
        first = default(T);
        if (items.Length == 0)
            return false;
        Ranking ranking = Rank(items, null);
        int best = 0;
        for (int i = 1; i < items.Length; i++)
        {
            if (ranking.Compare(i, best) < 0)
                best = i;
        }
        first = items[best];
        return true;
    }

    public override bool MoveNext()
    {
        if (_progress == Progress.Fresh)
        {
            _progress = Progress.Finished;
            _items = _source.ToArray();
            _order = Rank(_items, null).Sort();
            _progress = Progress.Running;
        }
        if (_progress == Progress.Finished || _taken == _order.Length)
            return false;
        Item = _items[_order[_taken++]];
        return true;
    }

    /// <summary>Computes the keys of each level, the first level's first, and returns the first level's ranking.</summary>
    public abstract Ranking Rank(T[] items, Ranking tieBreaker);
}
