using System;
using System.Collections.Generic;

namespace Minics.Linq;

internal sealed class KeyOrdering<T, TKey> : Ordering<T>
{
    private readonly Ordering<T> _earlier;
    private readonly Func<T, TKey> _keySelector;
    private readonly IComparer<TKey> _comparer;
    private readonly bool _descending;

    public KeyOrdering(
        IEnumerable<T> source, Ordering<T> earlier, Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
        : base(source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        _earlier = earlier;
        _keySelector = keySelector;
        _comparer = Comparer<TKey>.UnlessDefault(comparer);
        _descending = descending;
    }

    public override Ranking Rank(T[] items, Ranking tieBreaker)
    {
        var keys = new TKey[items.Length];
        Ranking own = new KeyRanking<TKey>(keys, _comparer, _descending, tieBreaker);
        Ranking first = _earlier == null ? own : _earlier.Rank(items, own);
        for (int i = 0; i < keys.Length; i++)
            keys[i] = _keySelector(items[i]);
        return first;
    }

    protected override Stage<T> Copy() => new KeyOrdering<T, TKey>(_source, _earlier, _keySelector, _comparer, _descending);
}
