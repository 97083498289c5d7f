using System;
using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>How lists of groups and of captures are copied.</summary>
internal static class Results
{
    public static void CopyTo<T>(IReadOnlyList<T> items, Array array, int arrayIndex)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        for (int i = 0; i < items.Count; i++)
            array.SetValue(items[i], arrayIndex + i);
    }

    public static void CopyTo<T>(IReadOnlyList<T> items, T[] array, int arrayIndex)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        if ((uint)arrayIndex > (uint)array.Length)
            Throw.OutOfRange(nameof(arrayIndex));
        if (array.Length - arrayIndex < items.Count)
            throw Errors.NoRoom();
        for (int i = 0; i < items.Count; i++)
            array[arrayIndex + i] = items[i];
    }
}
