using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>The algebra of immutable sets, which are maps whose values are all true.</summary>
internal static class PersistentSets
{
    public static PersistentMap<T, bool> With<T>(this PersistentMap<T, bool> set, T item) =>
        set.Put(set.Find(item), item, true);

    public static PersistentMap<T, bool> Without<T>(this PersistentMap<T, bool> set, T item) =>
        set.Remove(set.Find(item));

    public static PersistentMap<T, bool> Union<T>(this PersistentMap<T, bool> set, IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        foreach (T item in other)
            set = set.With(item);
        return set;
    }

    public static PersistentMap<T, bool> Except<T>(this PersistentMap<T, bool> set, IEnumerable<T> other) =>
        set.RemoveAll(other ?? throw new ArgumentNullException(nameof(other)));

    public static PersistentMap<T, bool> Intersect<T>(this PersistentMap<T, bool> set, IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        PersistentMap<T, bool> shared = set.Cleared();
        foreach (T item in other)
        {
            if (set.Find(item) >= 0)
                shared = shared.With(item);
        }
        return shared;
    }

    public static PersistentMap<T, bool> SymmetricExcept<T>(this PersistentMap<T, bool> set, IEnumerable<T> other)
    {
        PersistentMap<T, bool> others = set.Cleared().Union(other);
        return AddUnshared(AddUnshared(set.Cleared(), set, others), others, set);
    }

    private static PersistentMap<T, bool> AddUnshared<T>(
        PersistentMap<T, bool> result, PersistentMap<T, bool> source, PersistentMap<T, bool> other)
    {
        for (int i = 0; i < source.Count; i++)
        {
            if (other.Find(source.At(i).Key) < 0)
                result = result.With(source.At(i).Key);
        }
        return result;
    }
}
