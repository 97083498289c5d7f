using System.Collections.Generic;
using Minics;

namespace System.Collections;

public partial class ArrayList : IList, ICloneable
{
    private const int LeastCapacity = 4;

    private readonly List<object> _items;

    /// <summary>Null except in a fixed or read-only view, which shares its storage.</summary>
    private ArrayList _viewed;

    private bool _isFixedSize;
    private bool _isReadOnly;

    public ArrayList() : this(0) { }

    public ArrayList(int capacity) => _items = new List<object>(capacity);

    public ArrayList(ICollection c) => _items = Copied(c);

    public virtual int Count => _items.Count;

    public virtual int Capacity
    {
        get => _items.Capacity;
        set => Resizable.Capacity = value == 0 && Count == 0 && Capacity > 0 ? LeastCapacity : value;
    }

    public virtual bool IsFixedSize => _isFixedSize;

    public virtual bool IsReadOnly => _isReadOnly;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => _viewed?.SyncRoot ?? this;

    private List<object> Writable => _isReadOnly ? throw Errors.ReadOnly() : _items;

    private List<object> Resizable => _isFixedSize && !_isReadOnly ? throw Errors.FixedSize() : Writable;

    public virtual object this[int index]
    {
        get => _items[index];
        set => Writable[index] = value;
    }

    public static ArrayList Repeat(object value, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        var list = new ArrayList(count);
        while (list.Count < count)
            list.Add(value);
        return list;
    }

    public virtual int Add(object value)
    {
        Resizable.Add(value);
        return _items.Count - 1;
    }

    public virtual void AddRange(ICollection c) => InsertRange(Count, c);

    public virtual void Insert(int index, object value) => Resizable.Insert(index, value);

    public virtual void InsertRange(int index, ICollection c) => Resizable.InsertRange(index, Copied(c));

    public virtual void SetRange(int index, ICollection c)
    {
        List<object> items = Copied(c);
        if (index < 0 || index > Writable.Count - items.Count)
            throw Errors.IndexMustBeAtMost(nameof(index));
        foreach (object item in items)
            _items[index++] = item;
    }

    public virtual void Remove(object obj) => Resizable.Remove(obj);

    public virtual void RemoveAt(int index) => Resizable.RemoveAt(index);

    public virtual void RemoveRange(int index, int count) => Resizable.RemoveRange(index, count);

    public virtual void Clear() => Resizable.Clear();

    public virtual bool Contains(object item) => _items.Contains(item);

    public virtual int IndexOf(object value) => _items.IndexOf(value);

    public virtual int IndexOf(object value, int startIndex) => IndexOf(value, startIndex, Count - startIndex);


    public virtual int IndexOf(object value, int startIndex, int count) =>
        Searching.IndexOf(_items.Items, value, startIndex, count);


    public virtual int LastIndexOf(object value) => _items.LastIndexOf(value);

    public virtual int LastIndexOf(object value, int startIndex) =>
        startIndex < Count
            ? LastIndexOf(value, startIndex, startIndex + 1)
            : throw Errors.IndexMustBeLess(nameof(startIndex));

    public virtual int LastIndexOf(object value, int startIndex, int count) =>
        Count == 0 ? -1 : Searching.LastIndexOf(_items.Items, value, startIndex, count);

    public virtual int BinarySearch(object value) => BinarySearch(value, null);

    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);

    public virtual int BinarySearch(int index, int count, object value, IComparer comparer) =>
        _items.BinarySearch(index, count, value, Untyped.Typed(comparer));

    public virtual void Reverse() => Writable.Reverse();

    public virtual void Reverse(int index, int count) => Writable.Reverse(index, count);

    public virtual void Sort() => Sort(null);

    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);

    public virtual void Sort(int index, int count, IComparer comparer) => Writable.Sort(index, count, Untyped.Typed(comparer));

    public virtual void CopyTo(Array array) => CopyTo(array, 0);

    public virtual void CopyTo(Array array, int arrayIndex) => CopyTo(0, array, arrayIndex, Count);

    public virtual void CopyTo(int index, Array array, int arrayIndex, int count)
    {
        if (Count - index < count)
            throw Errors.OffsetAndLength();
        if (array != null && array.Rank != 1)
            throw Errors.NotVector(nameof(array));
        Array.Copy(_items._items, index, array, arrayIndex, count);
    }

    public virtual object[] ToArray() => _items.ToArray();

    public virtual Array ToArray(Type type)
    {
        ArgumentNullException.ThrowIfNull(type, nameof(type));
        Array array = Array.CreateInstance(type, Count);
        CopyTo(array);
        return array;
    }

    public virtual void TrimToSize() => Capacity = Count;

    public virtual object Clone() => new ArrayList(this);

    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    public static ArrayList Synchronized(ArrayList list)
    {
        ArgumentNullException.ThrowIfNull(list, nameof(list));
        return new SyncArrayList(list);
    }

    public static ArrayList FixedSize(ArrayList list)
    {
        ArgumentNullException.ThrowIfNull(list, nameof(list));
        return list.View(isReadOnly: false);
    }

    public static ArrayList ReadOnly(ArrayList list)
    {
        ArgumentNullException.ThrowIfNull(list, nameof(list));
        return list.View(isReadOnly: true);
    }

    public virtual IEnumerator GetEnumerator(int index, int count) => _items.GetRange(index, count).GetEnumerator();

    private protected virtual ArrayList View(bool isReadOnly)
    {
        var view = (ArrayList)MemberwiseClone();
        view._viewed = this;
        view._isFixedSize = true;
        view._isReadOnly |= isReadOnly;
        return view;
    }

    private static List<object> Copied(ICollection c)
    {
        ArgumentNullException.ThrowIfNull(c, nameof(c));
        var items = new object[c.Count];
        if (items.Length > 0)
            c.CopyTo(items, 0);
        return new List<object>(items);
    }

    internal static List<object> Listed(ICollection col)
    {
        ArgumentNullException.ThrowIfNull(col, nameof(col));
        var list = new List<object>(col.Count);
        foreach (object item in col)
            list.Add(item);
        return list;
    }
}
