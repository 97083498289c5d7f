using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Minics.Linq;

/// <summary>The elements of a grouping, whatever the type of its key. They do not change once it has been handed out.</summary>
internal abstract class Group<T>
{
    public T[] Elements = new T[1];

    public int Count { get; private set; }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Append(T element)
    {
        if (Count == Elements.Length)
            Grow();
        Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(Elements), Count++) = element;
    }

    private void Grow() => Elements = Blocks.Resized(Elements, Count, Blocks.Grown(Count, Count + 7));
}
