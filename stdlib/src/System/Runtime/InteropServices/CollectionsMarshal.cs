using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static class CollectionsMarshal
{
    public static Span<T> AsSpan<T>(List<T> list) => list == null ? default(Span<T>) : list.Items;

    public static void SetCount<T>(List<T> list, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        if (count < list.Count)
            list.Truncate(count);
        else
            list.OpenGap(list.Count, count - list.Count);
    }

    public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key)
    {
        int index = dictionary.Find(key);
        if (index < 0)
            return ref Unsafe.NullRef<TValue>();
        return ref dictionary._table.Entries[index].Value;
    }

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key, out bool exists)
    {
        int index = dictionary.FindOrAdd(key);
        exists = index >= 0;
        return ref dictionary._table.Entries[exists ? index : ~index].Value;
    }
}
