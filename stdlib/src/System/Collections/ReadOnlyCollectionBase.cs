namespace System.Collections;

public abstract class ReadOnlyCollectionBase : ICollection
{
    public virtual int Count => InnerList.Count;

    protected ArrayList InnerList { get; } = new ArrayList();

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => InnerList.SyncRoot;

    public virtual IEnumerator GetEnumerator() => InnerList.GetEnumerator();

    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
}
