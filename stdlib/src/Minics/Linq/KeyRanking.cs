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

    public override int[] Sort()
    {
        var order = new int[_keys.Length];
        for (int i = 0; i < order.Length; i++)
            order[i] = i;
        new Introsort<int, Sorting.NoItem, ByKey>(order, default(Span<Sorting.NoItem>), new ByKey { Ranking = this }).Run();
        return order;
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
