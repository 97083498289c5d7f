using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Minics;

/// <summary>The storage of Hashtable: double hashing, with the sizes and steps that give .NET's order.</summary>
internal sealed class ProbingTable
{
    private const float Load = 0.72f;

    private readonly IEqualityComparer _comparer;
    private Slot[] _slots;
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
        int index = Find(key);
        value = index < 0 ? null : _slots[index].Value;
        return index >= 0;
    }

    public void Put(object key, object value)
    {
        int index = Find(key);
        if (Count >= (int)(Load * _slots.Length))
        {
            Slot[] old = _slots;
            _slots = new Slot[Primes.AtLeast(2 * old.Length)];
            foreach (Slot slot in Array.FindAll(old, slot => slot.IsUsed))
                _slots[Vacancy(slot.Hash)] = slot with { IsPassed = false };
            index = Find(key);
        }
        if (index < 0)
        {
            int hash = Hash(key);
            index = Vacancy(hash);
            (_slots[index].Key, _slots[index].Hash) = (key, hash);
            Count++;
        }
        _slots[index].Value = value;
        _version++;
    }

    public void Remove(object key)
    {
        if (Find(key) is >= 0 and var index)
        {
            _slots[index] = new Slot { IsPassed = _slots[index].IsPassed };
            Count--;
            _version++;
        }
    }

    public void Clear()
    {
        Array.Clear(_slots);
        _version += Count == 0 ? 0 : 1;
        Count = 0;
    }

    private IEnumerable<KeyValuePair<object, object>> Walk()
    {
        for (int i = _slots.Length - 1; i >= 0; i--)
        {
            if (_slots[i].IsUsed)
                yield return new KeyValuePair<object, object>(_slots[i].Key, _slots[i].Value);
        }
    }

    private int Hash(object key)
    {
        ArgumentNullException.ThrowIfNull(key, nameof(key));
        return (_comparer?.GetHashCode(key) ?? key.GetHashCode()) & int.MaxValue;
    }

    private int After(int index, int hash) => (int)((index + 1 + (uint)hash * 101 % (_slots.Length - 1)) % _slots.Length);

    private int Find(object key)
    {
        int hash = Hash(key);
        for (int index = hash % _slots.Length, tries = 0; tries < _slots.Length; index = After(index, hash), tries++)
        {
            Slot slot = _slots[index];
            if (slot.IsUsed && slot.Hash == hash
                && (slot.Key == key || (_comparer?.Equals(slot.Key, key) ?? slot.Key.Equals(key))))
                return index;
            if (!slot.IsPassed)
                break;
        }
        return -1;
    }

    private int Vacancy(int hash)
    {
        int index = hash % _slots.Length;
        for (; _slots[index].IsUsed; index = After(index, hash))
            _slots[index].IsPassed = true;
        return index;
    }

    private struct Slot
    {
        public object Key;
        public object Value;
        public int Hash;

        /// <summary>Whether another key has had to go past this slot.</summary>
        public bool IsPassed;

        public readonly bool IsUsed => Key != null;
    }
}
