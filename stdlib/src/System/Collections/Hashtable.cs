using System.Collections.Generic;
using System.Linq;
using Minics;

namespace System.Collections;

public class Hashtable : IDictionary, ICloneable
{
    private readonly ProbingTable _entries;

    public Hashtable() : this(0, null) { }

    public Hashtable(int capacity) : this(capacity, null) { }

    public Hashtable(IEqualityComparer equalityComparer) : this(0, equalityComparer) { }

    public Hashtable(int capacity, IEqualityComparer equalityComparer) =>
        _entries = new ProbingTable(capacity, equalityComparer);

    public Hashtable(IDictionary d) : this(d, null) { }

    public Hashtable(IDictionary d, IEqualityComparer equalityComparer) : this(d?.Count ?? 0, equalityComparer)
    {
        foreach (DictionaryEntry entry in d)
            Add(entry.Key, entry.Value);
    }

    public virtual int Count => _entries.Count;

    public virtual ICollection Keys => new View(this, pair => pair.Key);

    public virtual ICollection Values => new View(this, pair => pair.Value);

    public virtual bool IsReadOnly => false;

    public virtual bool IsFixedSize => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object this[object key]
    {
        get => _entries.TryGetValue(key, out object value) ? value : null;
        set => _entries.Put(key, value);
    }

    public virtual void Add(object key, object value)
    {
        if (_entries.TryGetValue(key, out _))
            throw new ArgumentException(
                "Item has already been added. Key in dictionary: '" + key + "'  Key being added: '" + key + "'");
        _entries.Put(key, value);
    }

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => _entries.TryGetValue(key, out _);

    public virtual bool ContainsValue(object value) => _entries.Pairs.Any(pair => Equals(pair.Value, value));

    public virtual void Remove(object key) => _entries.Remove(key);

    public virtual void Clear() => _entries.Clear();

    public virtual object Clone() => new Hashtable(this, _entries.Comparer);

    public virtual void CopyTo(Array array, int arrayIndex) => Untyped.CopyTo(this, array, arrayIndex);

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_entries.Pairs.GetEnumerator());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private sealed class View(Hashtable table, Func<KeyValuePair<object, object>, object> part) : ICollection
    {
        public int Count => table.Count;
        public bool IsSynchronized => false;
        public object SyncRoot => table;

        public void CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

        public IEnumerator GetEnumerator() => table._entries.Pairs.Select(part).GetEnumerator();
    }
}
