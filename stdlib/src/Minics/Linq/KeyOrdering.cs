using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

internal class KeyOrdering<T, TKey> : Ordering<T>
{
    private readonly Ordering<T> _earlier;
    private readonly Func<T, TKey> _keySelector;
    private readonly IComparer<TKey> _comparer;
    protected readonly bool _descending;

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

    protected override bool TryEnd(IEnumerable<T> items, bool isLast, out T found)
    {
        if (_earlier != null)
            return base.TryEnd(items, isLast, out found);
        var sink = new SeekingEnd(this, isLast);
        Push.Into(items, ref sink);
        found = sink.Best;
        return sink.IsFound;
    }

    private int Compare(TKey left, TKey right) => _comparer == null ? Order.Compare(left, right) : _comparer.Compare(left, right);

    private bool ComesEarlier(int order) => _descending ? order > 0 : order < 0;

    /// <summary>Does the work of a leader for an ordering of one level.</summary>
    private struct SeekingEnd(KeyOrdering<T, TKey> level, bool seeksLast) : ISink<T>
    {
        public T Best;
        public bool IsFound;
        private readonly Func<T, TKey> _keyOf = level._keySelector;
        private TKey _key;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            TKey key = _keyOf(item);
            if (!IsFound || Extremes.Beats(key, _key, level._comparer, level._descending) != seeksLast)
                (Best, _key, IsFound) = (item, key, true);
            return true;
        }
    }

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
            int order = level.Compare(key, _key);
            if (order == 0)
                return tieBreaker == null ? seeksLast : tieBreaker.YieldsTo(item, seeksLast);
            if (level.ComesEarlier(order) == seeksLast)
                return false;
            _key = key;
            tieBreaker?.Become(item);
            return true;
        }
    }
}
