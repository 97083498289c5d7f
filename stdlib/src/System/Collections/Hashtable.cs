using System.Collections.Generic;
using Minics;

namespace System.Collections;

public class Hashtable : IDictionary, ICloneable
{
    private readonly Dictionary<object, object> _entries;

    public Hashtable() : this(0, null) { }

    public Hashtable(int capacity) : this(capacity, null) { }

    public Hashtable(IEqualityComparer equalityComparer) : this(0, equalityComparer) { }

    public Hashtable(int capacity, IEqualityComparer equalityComparer) =>
        _entries = new Dictionary<object, object>(capacity, Untyped.Typed(equalityComparer));

    public Hashtable(IDictionary d) : this()
    {
        foreach (DictionaryEntry entry in d)
            Add(entry.Key, entry.Value);
    }

    private Hashtable(Dictionary<object, object> entries) => _entries = entries;

    public virtual int Count => _entries.Count;

    public virtual ICollection Keys => _entries.Keys;

    public virtual ICollection Values => _entries.Values;

    public virtual bool IsReadOnly => false;

    public virtual bool IsFixedSize => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object this[object key]
    {
        get => _entries.TryGetValue(key, out object value) ? value : null;
        set => _entries[key] = value;
    }

    public virtual void Add(object key, object value)
    {
        if (!_entries.TryAdd(key, value))
            throw new ArgumentException(
                "Item has already been added. Key in dictionary: '" + key + "'  Key being added: '" + key + "'");
    }

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => _entries.ContainsKey(key);

    public virtual bool ContainsValue(object value) => _entries.ContainsValue(value);

    public virtual void Remove(object key) => _entries.Remove(key);

    public virtual void Clear() => _entries.Clear();

    public virtual object Clone() => new Hashtable(new Dictionary<object, object>(_entries, _entries.Comparer));

    public virtual void CopyTo(Array array, int arrayIndex) => Untyped.CopyTo(this, array, arrayIndex);

    public virtual IDictionaryEnumerator GetEnumerator() => ((IDictionary)_entries).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
