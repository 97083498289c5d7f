using System;
using System.Collections.Generic;

namespace Minics;

internal static class FrozenItems
{
    private const int MostSorted = 10;

    /// <summary>.NET lists a set of a few integers in ascending order.</summary>
    public static bool AreSorted<T>(int count, IEqualityComparer<T> comparer) =>
        Runs.IsPlain<T>() && count <= MostSorted && comparer == EqualityComparer<T>.Default;

    public static void CopyTo<T>(ReadOnlySpan<T> items, T[] destination, int destinationIndex)
    {
        ArgumentNullException.ThrowIfNull(destination, nameof(destination));
        items.CopyTo(destination.AsSpan(destinationIndex));
    }
}
