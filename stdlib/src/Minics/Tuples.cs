using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>What tuples of every size have in common.</summary>
internal static class Tuples
{
    public static object[] Items(ITupleItems tuple) => tuple.Items;

    public static string Text(ITupleItems tuple) => "(" + string.Join(", ", tuple.Items) + ")";

    public static int Compare(IStructuralComparable tuple, object other) => tuple.CompareTo(other, Comparer<object>.Default);

    public static object[] Append(object[] first, object rest)
    {
        var items = new List<object>(first);
        if (rest is ITupleItems tuple)
            items.AddRange(tuple.Items);
        else
            items.Add(rest);
        return items.ToArray();
    }
}
