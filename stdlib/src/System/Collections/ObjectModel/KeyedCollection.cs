using System.Collections.Generic;
using Minics;

namespace System.Collections.ObjectModel;

public abstract class KeyedCollection<TKey, TItem> : Collection<TItem>
{
    private readonly Dictionary<TKey, TItem> _byKey;

    protected KeyedCollection() : this(null) { }

    protected KeyedCollection(IEqualityComparer<TKey> comparer) => _byKey = new Dictionary<TKey, TItem>(comparer);

    protected KeyedCollection(IEqualityComparer<TKey> comparer, int dictionaryCreationThreshold) : this(comparer) { }

    public IEqualityComparer<TKey> Comparer => _byKey.Comparer;

    protected IDictionary<TKey, TItem> Dictionary => _byKey;

    public TItem this[TKey key] => _byKey[key];

    public bool Contains(TKey key) => _byKey.ContainsKey(key);

    public bool TryGetValue(TKey key, out TItem item) => _byKey.TryGetValue(key, out item);

    public bool Remove(TKey key) => _byKey.TryGetValue(key, out TItem item) && Remove(item);

    protected abstract TKey GetKeyForItem(TItem item);

    protected void ChangeItemKey(TItem item, TKey newKey)
    {
        TKey old = GetKeyForItem(item);
        if (!TryGetValue(old, out TItem known) || !Equality.Same(known, item))
            throw new ArgumentException("The specified item does not exist in this KeyedCollection.", nameof(item));
        if (!Comparer.Equals(old, newKey))
        {
            _byKey.Add(newKey, item);
            _byKey.Remove(old);
        }
    }

    protected override void InsertItem(int index, TItem item)
    {
        _byKey.Add(GetKeyForItem(item), item);
        base.InsertItem(index, item);
    }

    protected override void SetItem(int index, TItem item)
    {
        TKey key = GetKeyForItem(item), old = GetKeyForItem(Items[index]);
        if (Comparer.Equals(key, old))
            _byKey[key] = item;
        else
        {
            _byKey.Add(key, item);
            _byKey.Remove(old);
        }
        base.SetItem(index, item);
    }

    protected override void RemoveItem(int index)
    {
        _byKey.Remove(GetKeyForItem(Items[index]));
        base.RemoveItem(index);
    }

    protected override void ClearItems()
    {
        _byKey.Clear();
        base.ClearItems();
    }
}
