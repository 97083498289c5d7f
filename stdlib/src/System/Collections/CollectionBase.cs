namespace System.Collections;

public abstract class CollectionBase : IList
{
    protected CollectionBase() : this(0) { }

    protected CollectionBase(int capacity) => InnerList = new ArrayList(capacity);

    public int Count => InnerList.Count;

    public int Capacity
    {
        get => InnerList.Capacity;
        set => InnerList.Capacity = value;
    }

    protected ArrayList InnerList { get; }

    protected IList List => this;

    bool IList.IsReadOnly => false;

    bool IList.IsFixedSize => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => InnerList.SyncRoot;

    object IList.this[int index]
    {
        get => InnerList[index];
        set
        {
            object old = InnerList[index];
            OnValidate(value);
            OnSet(index, old, value);
            InnerList[index] = value;
            Minics.Untyped.CompleteOrUndo(() => OnSetComplete(index, old, value), () => InnerList[index] = old);
        }
    }

    public void Clear()
    {
        OnClear();
        InnerList.Clear();
        OnClearComplete();
    }

    public void RemoveAt(int index)
    {
        object value = InnerList[index];
        OnValidate(value);
        RemoveValid(index, value);
    }

    public IEnumerator GetEnumerator() => InnerList.GetEnumerator();

    int IList.Add(object value)
    {
        List.Insert(Count, value);
        return Count - 1;
    }

    void IList.Insert(int index, object value)
    {
        if ((uint)index > (uint)Count)
            throw Minics.Errors.IndexMustBeAtMost(nameof(index));
        OnValidate(value);
        OnInsert(index, value);
        InnerList.Insert(index, value);
        Minics.Untyped.CompleteOrUndo(() => OnInsertComplete(index, value), () => InnerList.RemoveAt(index));
    }

    void IList.Remove(object value)
    {
        OnValidate(value);
        int index = InnerList.IndexOf(value);
        if (index < 0)
            throw new ArgumentException("Cannot remove the specified item because it was not found in the specified Collection.");
        RemoveValid(index, value);
    }

    bool IList.Contains(object value) => InnerList.Contains(value);

    int IList.IndexOf(object value) => InnerList.IndexOf(value);

    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);

    protected virtual void OnValidate(object value) => ArgumentNullException.ThrowIfNull(value, nameof(value));

    protected virtual void OnSet(int index, object oldValue, object newValue) { }

    protected virtual void OnSetComplete(int index, object oldValue, object newValue) { }

    protected virtual void OnInsert(int index, object value) { }

    protected virtual void OnInsertComplete(int index, object value) { }

    protected virtual void OnRemove(int index, object value) { }

    protected virtual void OnRemoveComplete(int index, object value) { }

    protected virtual void OnClear() { }

    protected virtual void OnClearComplete() { }

    private void RemoveValid(int index, object value)
    {
        OnRemove(index, value);
        InnerList.RemoveAt(index);
        Minics.Untyped.CompleteOrUndo(() => OnRemoveComplete(index, value), () => InnerList.Insert(index, value));
    }
}
