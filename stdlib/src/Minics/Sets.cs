using System;
using System.Collections.Generic;
using Minics.Linq;

namespace Minics;

/// <summary>What every kind of set does alike. Where two sets are given, they have the same equality.</summary>
internal static class Sets
{
    public static bool Includes<T>(ICollection<T> set, IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        var sink = new Sinks.Testing<T>(set, answer: false);
        return Push.Into(other, ref sink);
    }

    public static bool IncludesWithMore<T>(ICollection<T> set, ICollection<T> other) =>
        set.Count > other.Count && Includes(set, other);

    public static bool AreEqual<T>(ICollection<T> set, ICollection<T> other) => set.Count == other.Count && Includes(set, other);

    public static bool Overlap<T>(ICollection<T> set, IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        var sink = new Sinks.Testing<T>(set, answer: true);
        return set.Count != 0 && !Push.Into(other, ref sink);
    }

    public static void Toggle<T>(ICollection<T> set, ICollection<T> other)
    {
        foreach (T item in other)
        {
            if (!set.Remove(item))
                set.Add(item);
        }
    }

    public static int Hash<T>(IEnumerable<T> set)
    {
        int hash = 0;
        foreach (T item in set ?? [])
            hash ^= Equality.Hash(item);
        return hash;
    }

    public static void CopyTo<T>(IEnumerable<T> set, T[] array, int index, int count, CopyChecks checks)
    {
        Copying.CheckRoom(array, index, count, checks | CopyChecks.PastEndLacksRoom);
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        if (index > array.Length)
            throw Errors.NoRoom();
        Copying.Store(set, count, array, index);
    }
}
