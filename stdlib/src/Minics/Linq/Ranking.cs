using System;

namespace Minics.Linq;

/// <summary>The order of the elements being sorted, which it knows by their indices. Ties keep their first order.</summary>
internal abstract class Ranking
{
    public abstract int Compare(int left, int right);

    /// <summary>Sorts some indices. Only the first so many that are wanted need be right.</summary>
    public abstract void Sort(Span<int> order, int wanted);

    /// <summary>Sort, for the indices of all the elements.</summary>
    public int[] Sort(int count, int wanted)
    {
        var order = new int[count];
        for (int i = 0; i < order.Length; i++)
            order[i] = i;
        if (count > 1 && wanted > 0)
            Sort(order, wanted);
        return order;
    }
}
