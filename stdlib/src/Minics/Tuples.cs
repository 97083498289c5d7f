using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>What tuples of every size have in common.</summary>
internal static class Tuples
{
    public static object[] Items(ITupleItems tuple) => tuple.Items;

    public static string Text(ITupleItems tuple) => "(" + string.Join(", ", tuple.Items) + ")";

    public static object[] Append(object[] first, object rest)
    {
        var items = new List<object>(first);
        if (rest is ITupleItems tuple)
            items.AddRange(tuple.Items);
        else
            items.Add(rest);
        return items.ToArray();
    }

    public static int Compare(ITupleItems tuple, object other)
    {
        if (other == null)
            return 1;
        if (other.GetType() != tuple.GetType())
            throw new ArgumentException("Argument must be of type " + tuple.GetType() + ".", nameof(other));
        object[] left = tuple.Items, right = ((ITupleItems)other).Items;
        int order = 0;
        for (int i = 0; i < left.Length && order == 0; i++)
            order = Order.CompareObjects(left[i], right[i]);
        return order;
    }
}
