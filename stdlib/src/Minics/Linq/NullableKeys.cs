using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

internal static class NullableKeys
{
    /// <summary>Find, for a table in which null is a key like any other. A comparer is never asked to hash it.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int FindNullable<TKey, TValue>(ref this HashTable<TKey, TValue> table, TKey key) =>
        key == null && table.Comparer != null ? FindNull(ref table, key) : table.Find(key);

    private static int FindNull<TKey, TValue>(ref HashTable<TKey, TValue> table, TKey key)
    {
        for (int i = table.NextUsed(0, table.Version); i >= 0; i = table.NextUsed(i + 1, table.Version))
        {
            if (table.Entries[i].Hash == 0 && table.Comparer.Equals(table.Entries[i].Key, key))
                return i;
        }
        return -1;
    }
}
