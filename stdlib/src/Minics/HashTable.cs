using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Minics;

/// <summary>
/// The storage of dictionaries and sets. Entries sit in one array in order of insertion, and a removed entry's
/// place is reused first, which gives .NET's order of enumeration. Buckets chain entries by index.
/// </summary>
internal struct HashTable<TKey, TValue>
{
    private const int Free = int.MinValue;
    public Entry[] Entries;

    /// <summary>How many entries have ever been used, free ones included.</summary>
    public int Used;

    public int Count;
    public int Version;

    /// <summary>Null for the default equality.</summary>
    public IEqualityComparer<TKey> Comparer;

    /// <summary>For each bucket, one more than the index of its first entry. The length is a power of two.</summary>
    private int[] _buckets;

    private int _shift;

    /// <summary>One more than the index of the entry that was freed last.</summary>
    private int _free;

    /// <summary>The capacity that was last asked for.</summary>
    private int _asked;

    /// <summary>The most that Used reached before the table was last cleared.</summary>
    private int _mostUsed;

    /// <summary>The capacity that .NET's table would have. It decides whether a copy or a trim closes the gaps.</summary>
    public readonly int Capacity
    {
        get
        {
            int capacity = _asked == 0 ? 0 : Primes.AtLeast(_asked);
            while (capacity < _mostUsed || capacity < Used)
                capacity = Primes.AtLeast(2 * capacity);
            return capacity;
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Find(TKey key)
    {
        if (Count == 0)
            return -1;
        if (Comparer != null)
            return FindWithComparer(key, Comparer.GetHashCode(key));
        return FindNatural(key, Equality.Hash(key));
    }

    /// <summary>The index of the key's entry, complemented if it is new.</summary>
    public int FindOrAdd(TKey key)
    {
        int hash = Comparer == null ? Equality.Hash(key) : key == null ? 0 : Comparer.GetHashCode(key);
        if (Count != 0)
        {
            int found = Comparer == null ? FindNatural(key, hash) : FindWithComparer(key, hash);
            if (found >= 0)
                return found;
        }
        int index = _free - 1;
        if (index >= 0)
            _free = Entries[index].Next - Free;
        else
        {
            if (Entries == null || Used == Entries.Length)
                Grow(Used + 1);
            index = Used++;
        }
        ref Entry entry = ref Entries[index];
        ref int bucket = ref Bucket(hash);
        entry.Hash = hash;
        entry.Key = key;
        entry.Next = bucket;
        bucket = index + 1;
        Count++;
        Version++;
        return ~index;
    }

    public void RemoveAt(int index)
    {
        ref Entry entry = ref Entries[index];
        ref int link = ref Bucket(entry.Hash);
        for (int steps = 0; link != index + 1; steps++)
        {
            CheckChain(steps, Entries);
            link = ref Entries[link - 1].Next;
        }
        link = entry.Next;
        entry = default(Entry);
        entry.Next = Free + _free;
        _free = index + 1;
        Count--;
    }

    public void Clear()
    {
        if (Used == 0)
            return;
        const int BucketsClearedForAStore = 32;
        if (Used > _buckets.Length / BucketsClearedForAStore)
            new Span<int>(_buckets).Clear();
        else
        {
            for (int i = 0; i < Used; i++)
                Bucket(Entries[i].Hash) = 0;
        }
        new Span<Entry>(Entries, 0, Used).Clear();
        _mostUsed = Math.Max(_mostUsed, Used);
        Used = Count = _free = 0;
    }

    /// <summary>Becomes a copy of a table with the same comparer, gaps and all.</summary>
    public void Copy(in HashTable<TKey, TValue> other)
    {
        this = other;
        Entries = Blocks.Resized(other.Entries, other.Used, other.Entries.Length);
        _buckets = Blocks.Resized(other._buckets, other._buckets.Length, other._buckets.Length);
    }

    /// <summary>Takes the entries of a table with the same comparer. This one is empty.</summary>
    public void Fill(in HashTable<TKey, TValue> other)
    {
        if (other.Count > 0 && other.Count == other.Used && other.Count >= other.Entries.Length / 4)
        {
            Copy(other);
            (_asked, _mostUsed) = (Count, 0);
            return;
        }
        Reserve(other.Count);
        foreach (Entry entry in other.Entries.AsSpan(0, other.Used))
        {
            if (entry.Next >= 0)
            {
                int index = ~FindOrAdd(entry.Key);
                Entries[index].Value = entry.Value;
            }
        }
    }

    /// <summary>
    /// The index of the first entry in use at or after an index, or -1. This is a step of an enumeration that
    /// began at the given version.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int NextUsed(int index, int version)
    {
        if (version != Version)
            Throw.Modified();
        if ((uint)index >= (uint)Used)
            return -1;
        return Entries[index].Next >= 0 ? index : PastFree(index);
    }

    private readonly int PastFree(int index)
    {
        for (; (uint)index < (uint)Used; index++)
        {
            if (Entries[index].Next >= 0)
                return index;
        }
        return -1;
    }

    public void Reserve(int capacity)
    {
        if (capacity < 0)
            Throw.OutOfRange(nameof(capacity));
        if (Entries == null ? capacity > _asked : capacity > Capacity)
            _asked = capacity;
        if (capacity > (Entries == null ? 0 : Entries.Length))
            Grow(capacity);
    }

    private void Grow(int capacity)
    {
        if (capacity > 1 << 29)
            Faults.OutOfMemory();
        int bits = 2;
        while (1 << bits < capacity)
            bits++;
        Entry[] entries = Blocks.Resized(Entries, Used, 1 << bits);
        int[] buckets = _buckets = new int[2 << bits];
        int shift = _shift = 31 - bits;
        Entries = entries;
        for (int i = 0, used = Used; i < used; i++)
        {
            ref Entry entry = ref entries[i];
            if (entry.Next < 0)
                continue;
            ref int bucket = ref Bucket(buckets, shift, entry.Hash);
            entry.Next = bucket;
            bucket = i + 1;
        }
    }

    /// <summary>Closes the gaps that removals left, and gives up the room beyond a capacity.</summary>
    public void Pack(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, Count, nameof(capacity));
        if (Primes.AtLeast(capacity) >= Capacity)
            return;
        var packed = new HashTable<TKey, TValue> { Comparer = Comparer };
        packed.Fill(this);
        (packed._asked, packed.Version) = (Math.Max(capacity, 1), Version + 1);
        this = packed;
    }

    /// <summary>
    /// Adding the high bits' scramble to the low bits keeps neighbouring integers in neighbouring buckets, yet
    /// spreads any stride.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ref int Bucket(int[] buckets, int shift, int hash)
    {
        uint scramble = (((uint)hash >> 6) * 0x9E3779B1) >> shift;
        return ref Unsafe.Add(
            ref MemoryMarshal.GetArrayDataReference(buckets), (nint)(((uint)hash + scramble) & (uint)(buckets.Length - 1)));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private readonly ref int Bucket(int hash) => ref Bucket(_buckets, _shift, hash);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int FindNatural(TKey key, int hash)
    {
        Entry[] entries = Entries;
        int index = Bucket(hash) - 1;
        for (int steps = 0; (uint)index < (uint)entries.Length; steps++)
        {
            ref Entry entry = ref entries[index];
            if (entry.Hash == hash && Equality.Same(entry.Key, key))
                break;
            CheckChain(steps, entries);
            index = entry.Next - 1;
        }
        return index;
    }

    private int FindWithComparer(TKey key, int hash)
    {
        int index = Bucket(hash) - 1;
        for (int steps = 0; index >= 0; steps++)
        {
            if (Entries[index].Hash == hash && Comparer.Equals(Entries[index].Key, key))
                break;
            CheckChain(steps, Entries);
            index = Entries[index].Next - 1;
        }
        return index;
    }

    /// <summary>Racing writers can close a chain into a circle.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void CheckChain(int steps, Entry[] entries)
    {
        if (steps > entries.Length)
            Throw.Raced();
    }

    internal struct Entry
    {
        public int Hash;

        /// <summary>
        /// One more than the index of the next entry in the bucket. A free entry holds the next free one, plus
        /// Free.
        /// </summary>
        public int Next;

        public TKey Key;
        public TValue Value;
    }
}
