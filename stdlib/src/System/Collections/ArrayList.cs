using System.Collections.Generic;
using Minics;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    private readonly List<object> _items;

    public ArrayList() : this(0) { }

    public ArrayList(int capacity) => _items = new List<object>(capacity);

    public ArrayList(ICollection c) => _items = Listed(c);

    public virtual int Count => _items.Count;

    public virtual int Capacity
    {
        get => _items.Capacity;
        set => _items.Capacity = value;
    }

    public virtual bool IsFixedSize => false;

    public virtual bool IsReadOnly => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object this[int index]
    {
        get => _items[index];
        set => _items[index] = value;
    }

    public static ArrayList Repeat(object value, int count)
    {
        var list = new ArrayList(count);
        while (list.Count < count)
            list.Add(value);
        return list;
    }

    public virtual int Add(object value)
    {
        _items.Add(value);
        return _items.Count - 1;
    }

    public virtual void AddRange(ICollection c) => InsertRange(Count, c);

    public virtual void Insert(int index, object value) => _items.Insert(index, value);

    public virtual void InsertRange(int index, ICollection c) => _items.InsertRange(index, Listed(c));

    public virtual void SetRange(int index, ICollection c)
    {
        foreach (object item in Listed(c))
            _items[index++] = item;
    }

    public virtual void Remove(object obj) => _items.Remove(obj);

    public virtual void RemoveAt(int index) => _items.RemoveAt(index);

    public virtual void RemoveRange(int index, int count) => _items.RemoveRange(index, count);

    public virtual void Clear() => _items.Clear();

    public virtual bool Contains(object item) => _items.Contains(item);

    public virtual int IndexOf(object value) => _items.IndexOf(value);

    public virtual int IndexOf(object value, int startIndex) => _items.IndexOf(value, startIndex);

    public virtual int IndexOf(object value, int startIndex, int count) => _items.IndexOf(value, startIndex, count);

    public virtual int LastIndexOf(object value) => _items.LastIndexOf(value);

    public virtual int LastIndexOf(object value, int startIndex) => _items.LastIndexOf(value, startIndex);

    public virtual int LastIndexOf(object value, int startIndex, int count) => _items.LastIndexOf(value, startIndex, count);

    public virtual int BinarySearch(object value) => BinarySearch(value, null);

    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);

    public virtual int BinarySearch(int index, int count, object value, IComparer comparer) =>
        _items.BinarySearch(index, count, value, Untyped.Typed(comparer));

    public virtual void Reverse() => _items.Reverse();

    public virtual void Reverse(int index, int count) => _items.Reverse(index, count);

    public virtual void Sort() => Sort(null);

    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);

    public virtual void Sort(int index, int count, IComparer comparer) => _items.Sort(index, count, Untyped.Typed(comparer));

    public virtual void CopyTo(Array array) => CopyTo(array, 0);

    public virtual void CopyTo(Array array, int arrayIndex) => CopyTo(0, array, arrayIndex, Count);

    public virtual void CopyTo(int index, Array array, int arrayIndex, int count) =>
        Untyped.CopyTo((ICollection)_items.GetRange(index, count), array, arrayIndex);

    public virtual object[] ToArray() => _items.ToArray();

    public virtual Array ToArray(Type type)
    {
        Array array = Array.CreateInstance(type, Count);
        CopyTo(array);
        return array;
    }

    public virtual void TrimToSize() => Capacity = Count;

    public virtual object Clone() => new ArrayList(this);

    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    internal static List<object> Listed(ICollection c)
    {
        ArgumentNullException.ThrowIfNull(c, nameof(c));
        var list = new List<object>(c.Count);
        foreach (object item in c)
            list.Add(item);
        return list;
    }
}
