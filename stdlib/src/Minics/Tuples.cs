using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>What tuples of every size have in common.</summary>
internal static class Tuples
{
    public static object[] Items(ITupleItems tuple) => tuple.Items;

    public static string Text(ITupleItems tuple) => "(" + string.Join(", ", tuple.Items) + ")";

    public static int Compare(IStructuralComparable tuple, object other) =>
        tuple.CompareTo(other, Comparer<object>.Default);

    /// <summary>
    /// Not seeded: on .NET a Tuple's hash is the same in every run, and so is the order of a table of them.
    /// </summary>
    public static int Combine(int first, int second) => 33 * first ^ second;

    public static int Hash(ReadOnlySpan<int> items)
    {
        if (items.Length == 1)
            return items[0];
        int half = items.Length > 4 ? 4 : items.Length > 2 ? 2 : 1;
        return Combine(Hash(items.Slice(0, half)), Hash(items.Slice(half)));
    }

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
