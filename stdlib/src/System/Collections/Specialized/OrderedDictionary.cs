using System.Collections.Generic;
using System.Collections.ObjectModel;
using Minics;

namespace System.Collections.Specialized;

public class OrderedDictionary : IOrderedDictionary, ISerializableOnDotNet
{
    private readonly OrderedDictionary<object, object> _entries;

    public OrderedDictionary() : this(0, null) { }

    public OrderedDictionary(int capacity) : this(capacity, null) { }

    public OrderedDictionary(IEqualityComparer comparer) : this(0, comparer) { }

    public OrderedDictionary(int capacity, IEqualityComparer comparer) =>
        _entries = new OrderedDictionary<object, object>(capacity, Untyped.Typed(comparer));

    public int Count => _entries.Count;

    public bool IsReadOnly => false;

    public ICollection Keys => new View(_entries.Keys);

    public ICollection Values => new View(_entries.Values);

    bool IDictionary.IsFixedSize => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    public object this[int index]
    {
        get => _entries.GetAt(index).Value;
        set
        {
            _entries.SetAt(index, value);
            _entries.EndEnumerations();
        }
    }

    public object this[object key]
    {
        get => _entries.TryGetValue(key, out object value) ? value : null;
        set
        {
            _entries[key] = value;
            _entries.EndEnumerations();
        }
    }

    public void Add(object key, object value) => Insert(Count, key, value);

    public void Insert(int index, object key, object value)
    {
        if ((uint)index <= (uint)Count && Contains(key))
            throw Errors.DuplicateUntypedKey(key, key);
        _entries.Insert(index, key, value);
    }

    public bool Contains(object key) => _entries.ContainsKey(key);

    public void Remove(object key) => _entries.Remove(key);

    public void RemoveAt(int index) => _entries.RemoveAt(index);

    public void Clear() => _entries.Clear();

    public void CopyTo(Array array, int index) =>
        Copying.ToAnyArray<object>(this, array, index, CopyChecks.Untyped | CopyChecks.ArrayIndex);

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_entries.GetEnumerator());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private sealed class View(IList<object> items) : ReadOnlyCollection<object>(items), IList
    {
        bool IList.Contains(object value) => ((IList)Items).Contains(value);
        int IList.IndexOf(object value) => ((IList)Items).IndexOf(value);

        void ICollection.CopyTo(Array array, int index)
        {
            ArgumentNullException.ThrowIfNull(array, nameof(array));
            ArgumentOutOfRangeException.ThrowIfNegative(index, nameof(index));
            foreach (object item in this)
                array.SetValue(item, index++);
        }
    }
}
