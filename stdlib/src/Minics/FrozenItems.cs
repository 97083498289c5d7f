using System;

namespace Minics;

internal static class FrozenItems
{
    public static void CopyTo<T>(ReadOnlySpan<T> items, T[] destination, int destinationIndex)
    {
        ArgumentNullException.ThrowIfNull(destination, nameof(destination));
        items.CopyTo(destination.AsSpan(destinationIndex));
    }
}
