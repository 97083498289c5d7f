using Minics;

namespace System.Collections.Generic;

public class SortedList<TKey, TValue> : IMutableDictionary<TKey, TValue>
{
    private readonly List<TKey> _keys;
    private readonly List<TValue> _values;
    private readonly IComparer<TKey> _comparer;

    public SortedList() : this(0, null) { }

    public SortedList(int capacity) : this(capacity, null) { }

    public SortedList(IComparer<TKey> comparer) : this(0, comparer) { }

    public SortedList(int capacity, IComparer<TKey> comparer)
    {
        _keys = new List<TKey>(capacity);
        _values = new List<TValue>(capacity);
        _comparer = comparer;
    }

    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(dictionary.Count, comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in dictionary)
            Add(pair.Key, pair.Value);
    }

    public int Count => _keys.Count;

    public int Capacity
    {
        get => _keys.Capacity;
        set => _keys.Capacity = _values.Capacity = value;
    }

    public IComparer<TKey> Comparer => _comparer ?? Comparer<TKey>.Default;

    public IList<TKey> Keys => new KeyList(_keys);

    public IList<TValue> Values => new ValueList(_values);

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
        set
        {
            int index = Search(key);
            if (index >= 0)
                _values[index] = value;
            else
                Insert(~index, key, value);
        }
    }

    public void Add(TKey key, TValue value)
    {
        int index = Search(key);
        if (index >= 0)
            throw new ArgumentException(Errors.DuplicateKey(key).Message, nameof(key));
        Insert(~index, key, value);
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index >= 0 ? _values[index] : default(TValue);
        return index >= 0;
    }

    public bool ContainsKey(TKey key) => Search(key) >= 0;

    public bool ContainsValue(TValue value) => _values.Contains(value);

    public int IndexOfKey(TKey key) => Math.Max(Search(key), -1);

    public int IndexOfValue(TValue value) => _values.IndexOf(value);

    public TKey GetKeyAtIndex(int index) => _keys[index];

    public TValue GetValueAtIndex(int index) => _values[index];

    public void SetValueAtIndex(int index, TValue value) => _values[index] = value;

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0)
            RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _keys.RemoveAt(index);
        _values.RemoveAt(index);
    }

    public void Clear()
    {
        _keys.Clear();
        _values.Clear();
    }

    public void TrimExcess()
    {
        _keys.TrimExcess();
        _values.TrimExcess();
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
    {
        int index = 0;
        foreach (TValue value in _values)
            yield return new KeyValuePair<TKey, TValue>(_keys[index++], value);
    }

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    private int Search(TKey key)
    {
        if (key == null)
            Throw.Null(nameof(key));
        return _keys.BinarySearch(key, _comparer);
    }

    private void Insert(int index, TKey key, TValue value)
    {
        _keys.Insert(index, key);
        _values.Insert(index, value);
    }

    private sealed class KeyList(List<TKey> keys) : ObjectModel.ReadOnlyCollection<TKey>(keys);

    private sealed class ValueList(List<TValue> values) : ObjectModel.ReadOnlyCollection<TValue>(values);
}
