using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Minics;

/// <summary>
/// The storage of Hashtable: double hashing, with the sizes and steps that give .NET's order. Any number of threads may
/// read while one writes. A reader keeps to one array, a new array is filled before it is stored, and an entry never
/// changes its key, so a reader cannot pair one key with another's value.
/// </summary>
internal sealed class ProbingTable
{
    private const float Load = 0.72f;

    private readonly IEqualityComparer _comparer;
    private volatile Slot[] _slots;
    private int _version;

    public ProbingTable(int capacity, IEqualityComparer comparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        if (capacity / Load > int.MaxValue)
            throw new ArgumentException(
                "Hashtable's capacity overflowed and went negative. Check load factor, capacity and the current size "
                    + "of the table.",
                nameof(capacity));
        _slots = new Slot[Primes.AtLeast((int)(capacity / Load))];
        _comparer = comparer;
    }

    public int Count { get; private set; }

    public IEqualityComparer Comparer => _comparer;

    public IEnumerable<KeyValuePair<object, object>> Pairs => Walk();

    public IEnumerator<KeyValuePair<object, object>> GetEnumerator() =>
        new RestartableEnumerator<KeyValuePair<object, object>>(Pairs, () => _version);

    public IEnumerator Select(Func<KeyValuePair<object, object>, object> part) =>
        new RestartableEnumerator<object>(Pairs.Select(part), () => _version);

    public bool TryGetValue(object key, out object value)
    {
        Entry entry = Find(_slots, key, Hash(key), out _);
        value = entry?.Value;
        return entry != null;
    }

    public void Put(object key, object value)
    {
        int hash = Hash(key);
        Entry entry = Find(_slots, key, hash, out _);
        if (Count >= (int)(Load * _slots.Length))
            Grow();
        if (entry != null)
            entry.Value = value;
        else
        {
            Insert(_slots, new Entry(key, hash) { Value = value });
            Count++;
        }
        _version++;
    }

    public void Remove(object key)
    {
        Slot[] slots = _slots;
        if (Find(slots, key, Hash(key), out int index) != null)
        {
            slots[index].Entry = null;
            Count--;
            _version++;
        }
    }

    public void Clear()
    {
        _slots = new Slot[_slots.Length];
        _version += Count == 0 ? 0 : 1;
        Count = 0;
    }

    private IEnumerable<KeyValuePair<object, object>> Walk()
    {
        Slot[] slots = _slots;
        for (int i = slots.Length - 1; i >= 0; i--)
        {
            if (slots[i].Entry is { } entry)
                yield return new KeyValuePair<object, object>(entry.Key, entry.Value);
        }
    }

    private int Hash(object key)
    {
        ArgumentNullException.ThrowIfNull(key, nameof(key));
        return (_comparer?.GetHashCode(key) ?? key.GetHashCode()) & int.MaxValue;
    }

    private void Grow()
    {
        var slots = new Slot[Primes.AtLeast(2 * _slots.Length)];
        foreach (Slot slot in _slots)
        {
            if (slot.Entry is { } entry)
                Insert(slots, entry);
        }
        _slots = slots;
    }

    private Entry Find(Slot[] slots, object key, int hash, out int index)
    {
        index = hash % slots.Length;
        for (int tries = 0; tries < slots.Length; index = After(slots, index, hash), tries++)
        {
            if (slots[index].Entry is { } entry && entry.Hash == hash
                && (entry.Key == key || (_comparer?.Equals(entry.Key, key) ?? entry.Key.Equals(key))))
                return entry;
            if (!slots[index].IsPassed)
                break;
        }
        return null;
    }

    private static void Insert(Slot[] slots, Entry entry)
    {
        int index = entry.Hash % slots.Length;
        for (int tries = 0; slots[index].Entry != null; index = After(slots, index, entry.Hash), tries++)
        {
            // Only racing writers can fill the table.
            if (tries == slots.Length)
                Throw.Raced();
            slots[index].IsPassed = true;
        }
        slots[index].Entry = entry;
    }

    private static int After(Slot[] slots, int index, int hash) =>
        (int)((index + 1 + (uint)hash * 101 % (slots.Length - 1)) % slots.Length);

    private struct Slot
    {
        public volatile Entry Entry;

        /// <summary>Whether another key has had to go past this slot.</summary>
        public bool IsPassed;
    }

    private sealed class Entry(object key, int hash)
    {
        public readonly object Key = key;
        public readonly int Hash = hash;
        public volatile object Value;
    }
}
