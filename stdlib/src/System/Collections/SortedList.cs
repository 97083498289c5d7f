using System.Collections.Generic;
using System.Collections.ObjectModel;
using Minics;

namespace System.Collections;

public partial class SortedList : IDictionary, ICloneable
{
    private const int FirstCapacity = 16;

    private readonly SortedList<object, object> _entries;

    public SortedList() : this((IComparer)null) { }


    public SortedList(int initialCapacity) : this()
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCapacity, nameof(initialCapacity));
        Capacity = initialCapacity;
    }


    public SortedList(IComparer comparer) => _entries = new SortedList<object, object>(Untyped.Typed(comparer));

    public SortedList(IComparer comparer, int capacity) : this(comparer) => Capacity = capacity;

    public SortedList(IDictionary d) : this(d, null) { }

    public SortedList(IDictionary d, IComparer comparer) : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(d, nameof(d));
        Capacity = d.Count;
        foreach (DictionaryEntry entry in d)
            Add(entry.Key, entry.Value);
    }

    private SortedList(SortedList<object, object> entries) => _entries = entries;

    public virtual int Count => _entries.Count;

    public virtual int Capacity
    {
        get => _entries.Capacity;
        set => _entries.Capacity = value;
    }

    public virtual ICollection Keys => GetKeyList();

    public virtual ICollection Values => GetValueList();

    public virtual bool IsFixedSize => false;

    public virtual bool IsReadOnly => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object this[object key]
    {
        get => _entries.TryGetValue(key, out object value) ? value : null;
        set => (Contains(key) ? _entries : WithRoom())[key] = value;
    }

    public virtual void Add(object key, object value)
    {
        if (_entries.ContainsKey(key))
            throw Errors.DuplicateUntypedKey(GetKey(IndexOfKey(key)), key);
        WithRoom().Add(key, value);
    }

    public virtual bool Contains(object key) => _entries.ContainsKey(key);

    public virtual bool ContainsKey(object key) => _entries.ContainsKey(key);

    public virtual bool ContainsValue(object value) => _entries.ContainsValue(value);

    public virtual int IndexOfKey(object key) => _entries.IndexOfKey(key);

    public virtual int IndexOfValue(object value) => _entries.IndexOfValue(value);

    public virtual object GetKey(int index) => _entries.Keys[index];

    public virtual object GetByIndex(int index) => _entries.Values[index];

    public virtual IList GetKeyList() => new KeyList(this);

    public virtual IList GetValueList() => new ValueList(this);

    public virtual void TrimToSize() => Capacity = Count;

    public virtual void SetByIndex(int index, object value) => _entries[GetKey(index)] = value;

    public virtual void Remove(object key) => _entries.Remove(key);

    public virtual void RemoveAt(int index) => _entries.RemoveAt(index);

    public virtual void Clear() => _entries.Clear();

    public virtual object Clone() => new SortedList(new SortedList<object, object>(_entries, _entries.Comparer));

    public virtual void CopyTo(Array array, int arrayIndex) =>
        Copying.ToAnyArray<object>(this, array, arrayIndex, CopyChecks.Untyped | CopyChecks.ArrayIndex);

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_entries.GetEnumerator());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public static SortedList Synchronized(SortedList list)
    {
        ArgumentNullException.ThrowIfNull(list, nameof(list));
        return new SyncSortedList(list);
    }

    private SortedList<object, object> WithRoom()
    {
        if (Capacity == 0)
            Capacity = FirstCapacity;
        return _entries;
    }

    private sealed class KeyList(SortedList list) : ReadOnlyCollection<object>(list._entries.Keys), ICollection
    {
        void ICollection.CopyTo(Array array, int index) => ((ICollection)Items).CopyTo(array, index);
    }


    private sealed class ValueList(SortedList list) : ReadOnlyCollection<object>(list._entries.Values), ICollection
    {
        void ICollection.CopyTo(Array array, int index) => ((ICollection)Items).CopyTo(array, index);
    }
}
