using Minics;

namespace System;

public static class GC
{
    public static int MaxGeneration => 2;

    public static void Collect() => Heap.Collect(MaxGeneration);

    public static void Collect(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation, nameof(generation));
        Heap.Collect(generation);
    }

    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking) => Collect(generation);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting) => Collect(generation);

    public static int CollectionCount(int generation) => Heap.CollectionCount(generation);

    public static int GetGeneration(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        return Heap.GenerationOf(obj);
    }

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection)
            Collect();
        return Heap.BytesInUse();
    }

    public static long GetTotalAllocatedBytes(bool precise = false) => Heap.BytesAllocated();

    public static long GetAllocatedBytesForCurrentThread() => Heap.BytesAllocated();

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
        for (object dead = Heap.NextFinalizable(); dead != null; dead = Heap.NextFinalizable())
        {
            try
            {
                Intrinsics.CallOn(Heap.FinalizerOf(dead), dead);
            }
            catch (Exception escaped)
            {
                Execution.Crash(escaped);
            }
        }
    }

    public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];

    public static void AddMemoryPressure(long bytesAllocated) =>
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated, nameof(bytesAllocated));

    public static void RemoveMemoryPressure(long bytesAllocated) =>
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated, nameof(bytesAllocated));
}
