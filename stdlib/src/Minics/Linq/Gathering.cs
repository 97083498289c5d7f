using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Minics.Linq;

/// <summary>Adds to a list that no callback can see, which is brought up to date only at the end.</summary>
internal struct Gathering<T>(List<T> list) : ISink<T>
{
    private T[] _items = list._items;
    private int _count = list._size;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Take(T item)
    {
        if (_count == _items.Length)
            _items = Grown(_items);
        Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(_items), (nint)(uint)_count++) = item;
        return true;
    }

    public readonly void End()
    {
        list._items = _items;
        list._size = _count;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static T[] Grown(T[] items) => Blocks.Resized(items, items.Length, Blocks.Grown(items.Length, items.Length + 8));
}
