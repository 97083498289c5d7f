using Minics;

namespace System.Collections;

public abstract class DictionaryBase : IDictionary
{
    public int Count => InnerHashtable.Count;

    protected Hashtable InnerHashtable { get; } = new Hashtable();

    protected IDictionary Dictionary => this;

    bool IDictionary.IsReadOnly => false;

    bool IDictionary.IsFixedSize => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => InnerHashtable.SyncRoot;

    ICollection IDictionary.Keys => InnerHashtable.Keys;

    ICollection IDictionary.Values => InnerHashtable.Values;

    object IDictionary.this[object key]
    {
        get
        {
            object value = InnerHashtable[key];
            OnGet(key, value);
            return value;
        }
        set
        {
            OnValidate(key, value);
            object old = InnerHashtable[key];
            Action undo = InnerHashtable.Contains(key) ? () => InnerHashtable[key] = old : () => InnerHashtable.Remove(key);
            OnSet(key, old, value);
            InnerHashtable[key] = value;
            Untyped.CompleteOrUndo(() => OnSetComplete(key, old, value), undo);
        }
    }

    public void Clear()
    {
        OnClear();
        InnerHashtable.Clear();
        OnClearComplete();
    }

    public void CopyTo(Array array, int index) => InnerHashtable.CopyTo(array, index);

    public IDictionaryEnumerator GetEnumerator() => InnerHashtable.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IDictionary.Contains(object key) => InnerHashtable.Contains(key);

    void IDictionary.Add(object key, object value)
    {
        OnValidate(key, value);
        OnInsert(key, value);
        InnerHashtable.Add(key, value);
        Untyped.CompleteOrUndo(() => OnInsertComplete(key, value), () => InnerHashtable.Remove(key));
    }

    void IDictionary.Remove(object key)
    {
        if (!InnerHashtable.Contains(key))
            return;
        object value = InnerHashtable[key];
        OnValidate(key, value);
        OnRemove(key, value);
        InnerHashtable.Remove(key);
        Untyped.CompleteOrUndo(() => OnRemoveComplete(key, value), () => InnerHashtable.Add(key, value));
    }

    protected virtual object OnGet(object key, object currentValue) => currentValue;

    protected virtual void OnValidate(object key, object value) { }

    protected virtual void OnSet(object key, object oldValue, object newValue) { }

    protected virtual void OnSetComplete(object key, object oldValue, object newValue) { }

    protected virtual void OnInsert(object key, object value) { }

    protected virtual void OnInsertComplete(object key, object value) { }

    protected virtual void OnRemove(object key, object value) { }

    protected virtual void OnRemoveComplete(object key, object value) { }

    protected virtual void OnClear() { }

    protected virtual void OnClearComplete() { }
}
