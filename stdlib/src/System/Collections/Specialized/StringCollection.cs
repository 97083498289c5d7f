using System.Collections.Generic;

namespace System.Collections.Specialized;

public class StringCollection : IList
{
    private readonly List<string> _items = [];

    public int Count => _items.Count;

    public bool IsReadOnly => false;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    bool IList.IsFixedSize => false;

    public string this[int index]
    {
        get => _items[index];
        set => _items[index] = value;
    }

    object IList.this[int index]
    {
        get => this[index];
        set => this[index] = (string)value;
    }

    public int Add(string value)
    {
        _items.Add(value);
        return Count - 1;
    }

    public void AddRange(string[] value) => _items.AddRange(value ?? throw new ArgumentNullException(nameof(value)));

    public void Insert(int index, string value) => _items.Insert(index, value);

    public bool Contains(string value) => _items.Contains(value);

    public int IndexOf(string value) => _items.IndexOf(value);

    public void Remove(string value) => _items.Remove(value);

    public void RemoveAt(int index) => _items.RemoveAt(index);

    public void Clear() => _items.Clear();

    public void CopyTo(string[] array, int index) => _items.CopyTo(array, index);

    public StringEnumerator GetEnumerator() => new StringEnumerator(_items.GetEnumerator());

    IEnumerator IEnumerable.GetEnumerator() => _items.GetEnumerator();

    int IList.Add(object value) => Add((string)value);

    void IList.Insert(int index, object value) => Insert(index, (string)value);

    bool IList.Contains(object value) => Contains((string)value);

    int IList.IndexOf(object value) => IndexOf((string)value);

    void IList.Remove(object value) => Remove((string)value);

    void ICollection.CopyTo(Array array, int index) => new ArrayList(_items).CopyTo(array, index);
}
