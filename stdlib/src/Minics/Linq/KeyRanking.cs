using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

internal sealed class KeyRanking<TKey> : Ranking
{
    private readonly TKey[] _keys;
    private readonly IComparer<TKey> _comparer;
    private readonly bool _descending;
    private readonly Ranking _tieBreaker;

    public KeyRanking(TKey[] keys, IComparer<TKey> comparer, bool descending, Ranking tieBreaker)
    {
        _keys = keys;
        _comparer = comparer;
        _descending = descending;
        _tieBreaker = tieBreaker;
    }

    public override int Compare(int left, int right) => CompareKeys(left, right);

    public override void Sort(Span<int> order, int wanted)
    {
        if (Ordinals.Exist<TKey>() && _comparer == null)
            SortByOrdinals(order, wanted);
        else
            SortByComparing(order, wanted);
    }

    private void SortByComparing(Span<int> order, int wanted) =>
        new Introsort<int, Sorting.NoItem, ByKey>(order, default(Span<Sorting.NoItem>), new ByKey { Ranking = this }).Run(wanted);

    private void SortByOrdinals(Span<int> order, int wanted)
    {
        TKey[] keys = _keys;
        ulong flip = _descending ? ulong.MaxValue : 0;
        var ordinals = new ulong[order.Length];
        for (int i = 0; i < ordinals.Length; i++)
            ordinals[i] = Ordinals.Of(keys[order[i]]) ^ flip;
        OrdinalSort.Run(ordinals, order, keys.Length, wanted, this, _tieBreaker);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int CompareKeys(int left, int right)
    {
        int order = _comparer == null ? Order.Compare(_keys[left], _keys[right]) : _comparer.Compare(_keys[left], _keys[right]);
        if (order == 0)
            return _tieBreaker == null ? left - right : _tieBreaker.Compare(left, right);
        return (order > 0) != _descending ? 1 : -1;
    }

    private struct ByKey : IComparer<int>
    {
        public KeyRanking<TKey> Ranking;

        public int Compare(int x, int y) => Ranking.CompareKeys(x, y);
    }
}
