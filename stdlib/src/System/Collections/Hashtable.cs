using System.Collections.Generic;
using System.Linq;
using Minics;

namespace System.Collections;

public partial class Hashtable : IDictionary, ICloneable, ISerializableOnDotNet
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
        ArgumentNullException.ThrowIfNull(d, nameof(d));
        foreach (DictionaryEntry entry in d)
            Add(entry.Key, entry.Value);
    }

    public virtual int Count => _entries.Count;

    public virtual ICollection Keys => field ??= new KeyCollection(this);

    public virtual ICollection Values => field ??= new ValueCollection(this);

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
            throw Errors.DuplicateUntypedKey(key, key);
        _entries.Put(key, value);
    }

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => _entries.TryGetValue(key, out _);

    public virtual bool ContainsValue(object value) => _entries.Pairs.Any(pair => Equals(pair.Value, value));

    public virtual void Remove(object key) => _entries.Remove(key);

    public virtual void Clear() => _entries.Clear();

    public virtual object Clone() => new Hashtable(this, _entries.Comparer);

    public virtual void CopyTo(Array array, int arrayIndex) =>
        Copying.ToAnyArray<object>(this, array, arrayIndex, CopyChecks.Untyped | CopyChecks.ArrayIndex);

    public virtual IDictionaryEnumerator GetEnumerator() => new HashtableEnumerator(this);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public static Hashtable Synchronized(Hashtable table)
    {
        ArgumentNullException.ThrowIfNull(table, nameof(table));
        return new SyncHashtable(table);
    }

    private sealed class KeyCollection(Hashtable table)
        : CollectionView(table, () => table._entries.Select(pair => pair.Key));

    private sealed class ValueCollection(Hashtable table)
        : CollectionView(table, () => table._entries.Select(pair => pair.Value));

    private sealed class HashtableEnumerator(Hashtable table)
        : EntryEnumerator<object, object>(table._entries.GetEnumerator());
}
