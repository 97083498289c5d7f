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

    public override StageName Name => StageName.Of("Ordered", typeof(T), typeof(TKey));

    public override Leader<T> NewLeader(Leader<T> tieBreaker)
    {
        var own = new KeyLeader(this, tieBreaker);
        return _earlier == null ? own : _earlier.NewLeader(own);
    }

    protected override Stage<T> Copy() => new KeyOrdering<T, TKey>(_source, _earlier, _keySelector, _comparer, _descending);

    private sealed class KeyLeader(KeyOrdering<T, TKey> level, Leader<T> tieBreaker) : Leader<T>
    {
        private TKey _key;

        public override void Become(T item)
        {
            _key = level._keySelector(item);
            tieBreaker?.Become(item);
        }

        public override bool YieldsTo(T item, bool seeksLast)
        {
            TKey key = level._keySelector(item);
            int order = level._comparer == null ? Order.Compare(key, _key) : level._comparer.Compare(key, _key);
            if (order == 0)
                return tieBreaker == null ? seeksLast : tieBreaker.YieldsTo(item, seeksLast);
            bool comesLater = (order > 0) != level._descending;
            if (comesLater != seeksLast)
                return false;
            _key = key;
            tieBreaker?.Become(item);
            return true;
        }
    }
}
