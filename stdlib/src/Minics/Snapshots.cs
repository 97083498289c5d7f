using System;
using System.Collections.Generic;

namespace Minics;

internal static class Snapshots
{
    /// <summary>The enumerator of a concurrent queue or stack, which cannot be reset.</summary>
    public static IEnumerator<T> Of<T>(T[] items)
    {
        foreach (T item in items)
            yield return item;
    }

    public static void CopyTo(Array items, Array array, int index) => items.CopyTo(Vector(array), index);

    public static Array Vector(Array array)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        return array.Rank == 1 ? array : throw Errors.NotVector(null);
    }
}
