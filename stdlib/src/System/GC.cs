using Minics;

namespace System;

public static class GC
{
    private const long LeastPressure = 4 << 20;

    private static long s_pressure;

    public static int MaxGeneration => 2;

    public static void Collect() => Collect(MaxGeneration);

    public static void Collect(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation, nameof(generation));
        Heap.ClearStack();
        Heap.Collect(Math.Min(generation, MaxGeneration));
    }

    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation, mode, blocking: true);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking) =>
        Collect(generation, mode, blocking, compacting: mode == GCCollectionMode.Aggressive);

    /// <summary>Every collection blocks, and compacts where that is worth it.</summary>
    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation, nameof(generation));
        if (mode is < GCCollectionMode.Default or > GCCollectionMode.Aggressive)
            throw new ArgumentOutOfRangeException(nameof(mode), "Enum value was out of legal range.");
        if (mode == GCCollectionMode.Aggressive)
        {
            if (generation != MaxGeneration)
                throw new ArgumentException(
                    "AggressiveGC requires setting the generation parameter to MaxGeneration", nameof(generation));
            if (!blocking)
                throw new ArgumentException("AggressiveGC requires setting the blocking parameter to true.", nameof(blocking));
            if (!compacting)
                throw new ArgumentException(
                    "AggressiveGC requires setting the compacting parameter to true.", nameof(compacting));
        }
        // In this mode the collector chooses its time, as it always does.
        if (mode != GCCollectionMode.Optimized)
            Collect(generation);
    }

    public static int CollectionCount(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation, nameof(generation));
        return Heap.CollectionCount(generation);
    }

    public static int GetGeneration(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        return Heap.GenerationOf(obj);
    }

    public static int GetGeneration(WeakReference wo) =>
        Heap.GenerationOf(wo.Target ?? throw new ArgumentNullException(nameof(wo)));

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection)
        {
            Collect();
            WaitForPendingFinalizers();
            Collect();
        }
        return Heap.BytesInUse();
    }

    public static long GetTotalAllocatedBytes(bool precise = false) => Heap.BytesAllocated();

    public static long GetAllocatedBytesForCurrentThread() => Heap.BytesAllocatedByThread();

    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];

    public static void KeepAlive(object obj) => Heap.KeepAlive(obj);

    public static void SuppressFinalize(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        Heap.SetFinalizable(obj, false);
    }

    public static void ReRegisterForFinalize(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        Heap.SetFinalizable(obj, true);
    }

    public static void WaitForPendingFinalizers()
    {
        if (!Threading.Thread.IsOnFinalizerThread && !Heap.AwaitFinalized())
            throw new OutOfMemoryException();
    }

    public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];

    /// <summary>Collects once the memory that has been added since it last did is as much as the heap holds.</summary>
    public static void AddMemoryPressure(long bytesAllocated)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated, nameof(bytesAllocated));
        if (bytesAllocated < Math.Max(LeastPressure, Heap.BytesInUse()) - s_pressure)
        {
            s_pressure += bytesAllocated;
            return;
        }
        s_pressure = 0;
        Collect();
    }

    public static void RemoveMemoryPressure(long bytesAllocated)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated, nameof(bytesAllocated));
        s_pressure = Math.Max(0, s_pressure - bytesAllocated);
    }
}
