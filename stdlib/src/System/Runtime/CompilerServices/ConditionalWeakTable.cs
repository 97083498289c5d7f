using System.Collections;
using System.Collections.Generic;
using Minics;

namespace System.Runtime.CompilerServices;

/// <summary>A table by identity, in which each entry is a weak cell that keeps its value for as long as its key lives.</summary>
public sealed class ConditionalWeakTable<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>>
    where TKey : class
    where TValue : class
{
    private const int LeastCapacity = 8;

    private readonly object _gate = new();
    private Entry[] _buckets = new Entry[LeastCapacity];

    /// <summary>In order of insertion. Dead and removed entries stay until the buckets are full.</summary>
    private List<Entry> _entries = new();

    public delegate TValue CreateValueCallback(TKey key);

    /// <remarks>
    /// With no lock, a search may miss while the table is rebuilt, but a value read before its key is cleared is good.
    /// </remarks>
    public bool TryGetValue(TKey key, out TValue value)
    {
        if (Find(key) is { } found)
        {
            value = found.Value;
            if (found.Key == key)
                return true;
        }
        lock (_gate)
        {
            Entry entry = Find(key);
            value = entry?.Value;
            GC.KeepAlive(key);
            return entry != null;
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value))
            throw new ArgumentException("An item with the same key has already been added.");
    }

    public bool TryAdd(TKey key, TValue value)
    {
        lock (_gate)
        {
            if (Find(key) != null)
                return false;
            if (_entries.Count == _buckets.Length)
                Rebuild();
            Link(new Entry(key) { Value = value });
            GC.KeepAlive(key);
            return true;
        }
    }

    public void AddOrUpdate(TKey key, TValue value)
    {
        lock (_gate)
        {
            if (!TryAdd(key, value))
                Find(key).Value = value;
            GC.KeepAlive(key);
        }
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        lock (_gate)
        {
            bool isPresent = TryGetValue(key, out value);
            Find(key)?.Clear();
            return isPresent;
        }
    }

    public void Clear()
    {
        lock (_gate)
        {
            foreach (Entry entry in _entries)
                entry.Clear();
            Rebuild();
        }
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        lock (_gate)
        {
            TryAdd(key, value);
            TryGetValue(key, out value);
            return value;
        }
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        ArgumentNullException.ThrowIfNull(valueFactory, nameof(valueFactory));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
        where TArg : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(valueFactory, nameof(valueFactory));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue GetValue(TKey key, CreateValueCallback createValueCallback)
    {
        ArgumentNullException.ThrowIfNull(createValueCallback, nameof(createValueCallback));
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, createValueCallback(key));
    }

    public TValue GetOrCreateValue(TKey key) => GetValue(key, _ => Activator.CreateInstance<TValue>());

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => Living();

    IEnumerator IEnumerable.GetEnumerator() => Living();

    private IEnumerator<KeyValuePair<TKey, TValue>> Living()
    {
        lock (_gate)
            return Living(_entries, _entries.Count);
    }

    private IEnumerator<KeyValuePair<TKey, TValue>> Living(List<Entry> entries, int count)
    {
        for (int i = 0; i < count; i++)
        {
            KeyValuePair<TKey, TValue> pair;
            lock (_gate)
                pair = new KeyValuePair<TKey, TValue>(entries[i].Key, entries[i].Value);
            if (pair.Key != null)
                yield return pair;
        }
    }

    private Entry Find(TKey key)
    {
        ArgumentNullException.ThrowIfNull(key, nameof(key));
        Entry entry = Bucket(Heap.IdentityHash(key));
        while (entry != null && entry.Key != key)
            entry = entry.Next;
        return entry;
    }

    private ref Entry Bucket(int hash)
    {
        Entry[] buckets = _buckets;
        return ref buckets[hash & (buckets.Length - 1)];
    }

    private void Link(Entry entry)
    {
        entry.Next = Bucket(entry.Hash);
        Bucket(entry.Hash) = entry;
        _entries.Add(entry);
    }

    /// <summary>Drops the dead entries, and leaves the buckets at most half full.</summary>
    private void Rebuild()
    {
        List<Entry> living = _entries.FindAll(entry => entry.Key != null);
        int capacity = LeastCapacity;
        while (capacity < 2 * living.Count)
            capacity *= 2;
        _buckets = new Entry[capacity];
        _entries = new List<Entry>(capacity);
        living.ForEach(Link);
    }

    private sealed class Entry
    {
        public readonly int Hash;
        public Entry Next;
        private readonly nint _cell;

        public Entry(TKey key)
        {
            Hash = Heap.IdentityHash(key);
            Throw.IfNoWeakCell();
            _cell = Heap.NewEphemeron(this);
            Heap.SetWeak(_cell, key);
        }

        /// <summary>Null once it has died or been removed.</summary>
        public TKey Key => Unsafe.As<TKey>(Heap.GetWeak(this, _cell));

        public TValue Value
        {
            get => Unsafe.As<TValue>(Heap.GetDependent(this, _cell));
            set
            {
                Heap.SetDependent(_cell, value);
                Heap.KeepAlive(this);
            }
        }

        public void Clear()
        {
            Heap.SetWeak(_cell, null);
            Value = null;
        }
    }
}
