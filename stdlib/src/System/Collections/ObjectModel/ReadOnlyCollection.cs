using System.Collections.Generic;
using Minics;

namespace System.Collections.ObjectModel;

public class ReadOnlyCollection<T> : IList<T>, IList, IReadOnlyList<T>
{
    public ReadOnlyCollection(IList<T> list)
    {
        ArgumentNullException.ThrowIfNull(list, nameof(list));
        Items = list;
    }

    public static ReadOnlyCollection<T> Empty { get; } = new ReadOnlyCollection<T>(Array.Empty<T>());

    public int Count => Items.Count;

    protected IList<T> Items { get; }

    public T this[int index] => Items[index];

    public bool Contains(T value) => Items.Contains(value);

    public int IndexOf(T value) => Items.IndexOf(value);

    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    bool ICollection<T>.IsReadOnly => true;

    bool IList.IsReadOnly => true;

    bool IList.IsFixedSize => true;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => (Items as ICollection)?.SyncRoot ?? this;

    T IList<T>.this[int index]
    {
        get => this[index];
        set => throw Errors.ReadOnly();
    }

    object IList.this[int index]
    {
        get => this[index];
        set => throw Errors.ReadOnly();
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    void ICollection.CopyTo(Array array, int index) => Copying.ToRelatedArray<T>(this, array, index);

    bool IList.Contains(object value) => Untyped.Fits<T>(value) && Contains((T)value);

    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? IndexOf((T)value) : -1;

    void ICollection<T>.Add(T value) => throw Errors.ReadOnly();

    void ICollection<T>.Clear() => throw Errors.ReadOnly();

    bool ICollection<T>.Remove(T value) => throw Errors.ReadOnly();

    void IList<T>.Insert(int index, T value) => throw Errors.ReadOnly();

    void IList<T>.RemoveAt(int index) => throw Errors.ReadOnly();

    int IList.Add(object value) => throw Errors.ReadOnly();

    void IList.Clear() => throw Errors.ReadOnly();

    void IList.Remove(object value) => throw Errors.ReadOnly();

    void IList.Insert(int index, object value) => throw Errors.ReadOnly();

    void IList.RemoveAt(int index) => throw Errors.ReadOnly();
}
