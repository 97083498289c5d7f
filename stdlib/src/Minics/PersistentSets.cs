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
        if (set.Count == 0 && set.Order != null)
            return set.Filled(other, true);
        PersistentMap<T, bool> union = set.Draft();
        foreach (T item in other)
            union = union.With(item);
        return union.Frozen();
    }

    public static PersistentMap<T, bool> Except<T>(this PersistentMap<T, bool> set, IEnumerable<T> other) =>
        set.RemoveAll(other ?? throw new ArgumentNullException(nameof(other)));

    public static PersistentMap<T, bool> Intersect<T>(this PersistentMap<T, bool> set, IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        PersistentMap<T, bool> shared = set.Cleared().Draft();
        foreach (T item in other)
        {
            if (set.Has(item))
                shared = shared.With(item);
        }
        return shared.Frozen();
    }

    public static PersistentMap<T, bool> SymmetricExcept<T>(this PersistentMap<T, bool> set, IEnumerable<T> other)
    {
        PersistentMap<T, bool> others = set.Cleared().Union(other);
        return AddUnshared(AddUnshared(set.Cleared().Draft(), set, others), others, set).Frozen();
    }

    private static PersistentMap<T, bool> AddUnshared<T>(
        PersistentMap<T, bool> result, PersistentMap<T, bool> source, PersistentMap<T, bool> other)
    {
        for (TreeCursor<PersistentMap<T, bool>.Entry> cursor = source.Cursor(null); cursor.MoveNext();)
        {
            if (!other.Has(cursor.Current.Key))
                result = result.With(cursor.Current.Key);
        }
        return result;
    }
}
