using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for objects and the collector. Those that allocate return null when memory has run out.</summary>
internal static class Heap
{
    /// <summary>A string of NULs, for the caller to fill. The JIT allocates it in line, and throws if memory runs out.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string NewString(int length);

    /// <summary>A zeroed object, or a zeroed box for a value type. No constructor runs.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern object NewObject(nint type);

    /// <summary>A zeroed array of the given array type, with one length for each dimension.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern Array NewArray(nint arrayType, ref int lengths);

    /// <summary>A shallow copy of an object, a box or an array.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern object Clone(object value);

    /// <summary>Boxes the value at an address as `box` would: a reference stays itself and an empty nullable gives null.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern object Box(nint type, ref byte value);

    /// <summary>Stores an object at an address as `unbox.any` would. The caller has checked its type; null stores zeros.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Unbox(nint type, object value, ref byte destination);

    /// <summary>Copies bytes that hold no references. The ranges may overlap.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Move(ref byte destination, ref byte source, nint byteCount);

    /// <summary>Copies bytes that hold references, with the write barrier. The ranges may overlap.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void MoveReferences(ref byte destination, ref byte source, nint byteCount);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Fill(ref byte destination, nint byteCount, byte value);

    /// <summary>Copies elements like those of an array, given the first of each side. The ranges may overlap.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void CopyElements(
        Array like, ref byte source, int sourceIndex, ref byte destination, int destinationIndex, int count);

    public static int ElementSize(Array array) => Types.ElementSizeOf(Intrinsics.TypeOf(array));

    public static nint ElementType(Array array) => Types.ElementOfArray(Intrinsics.TypeOf(array));

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int IdentityHash(object value);

    /// <summary>The canonical string with this text, shared with literals; null if there is none and <paramref name="add"/> is false.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Intern(string text, bool add);

    /// <summary>Whether the last allocation that failed was of an array longer than any may be.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool TakeWasTooLong();

    /// <summary>Zeroes the free stack, where the frames that have ended left references.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ClearStack();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Collect(int generation);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int CollectionCount(int generation);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int GenerationOf(object value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long BytesInUse();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long BytesAllocated();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long BytesAllocatedByThread();

    /// <summary>Does nothing, but the JIT cannot know that.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void KeepAlive(object value);

    /// <summary>Whether there is room for another weak cell.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ReserveCell();

    /// <summary>Whether a native could take this many bytes of its own for a moment.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool HasRoom(long bytes);

    /// <summary>A weak cell that lives until its owner is collected.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint NewWeak(object owner, bool trackResurrection);

    /// <summary>A cell goes with its owner, which is held until this returns.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern object GetWeak(object owner, nint cell);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SetWeak(nint cell, object target);

    /// <summary>Whether the cell's owner has been unreachable, after which it may not be set.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsClosed(nint cell);

    /// <summary>A weak cell that keeps a dependent alive for as long as its target lives.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint NewEphemeron(object owner);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern object GetDependent(object owner, nint cell);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SetDependent(nint cell, object dependent);

    /// <summary>Says whether the object's finaliser, if it has one, is to run.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SetFinalizable(object value, bool wanted);

    /// <summary>Takes the next unreachable object that awaits its finaliser, or null.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern object NextFinalizable();

    /// <summary>On the finaliser thread: says that it has emptied the queue, and waits until there may be more.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void AwaitFinalizable();

    /// <summary>On any other: waits until the objects that have been queued are finalised.</summary>
    /// <returns>False if the system refuses the finaliser thread.</returns>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool AwaitFinalized();

    /// <summary>The code of the object's finaliser.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint FinalizerOf(object value);
}
