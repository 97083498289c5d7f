using System.Collections.Generic;
using Minics;

namespace System.Collections.Specialized;

public class OrderedDictionary : IOrderedDictionary
{
    private readonly OrderedDictionary<object, object> _entries;

    public OrderedDictionary() : this(0, null) { }

    public OrderedDictionary(int capacity) : this(capacity, null) { }

    public OrderedDictionary(IEqualityComparer comparer) : this(0, comparer) { }

    public OrderedDictionary(int capacity, IEqualityComparer comparer) =>
        _entries = new OrderedDictionary<object, object>(capacity, Untyped.Typed(comparer));

    public int Count => _entries.Count;

    public bool IsReadOnly => false;

    public ICollection Keys => _entries.Keys;

    public ICollection Values => _entries.Values;

    bool IDictionary.IsFixedSize => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    public object this[int index]
    {
        get => _entries.GetAt(index).Value;
        set => _entries.SetAt(index, value);
    }

    public object this[object key]
    {
        get => _entries.TryGetValue(key, out object value) ? value : null;
        set => _entries[key] = value;
    }

    public void Add(object key, object value) => _entries.Add(key, value);

    public void Insert(int index, object key, object value) => _entries.Insert(index, key, value);

    public bool Contains(object key) => _entries.ContainsKey(key);

    public void Remove(object key) => _entries.Remove(key);

    public void RemoveAt(int index) => _entries.RemoveAt(index);

    public void Clear() => _entries.Clear();

    public void CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_entries.GetEnumerator());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
