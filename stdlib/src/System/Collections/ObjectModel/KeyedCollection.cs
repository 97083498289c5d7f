using System.Collections.Generic;
using Minics;

namespace System.Collections.ObjectModel;

/// <summary>
/// Keys are searched for one by one until there are more than a threshold. An item's key may be null.
/// </summary>
public abstract class KeyedCollection<TKey, TItem> : Collection<TItem>
{
    private readonly int _threshold;
    private Dictionary<TKey, TItem> _byKey;
    private int _keyCount;

    protected KeyedCollection() : this(null, 0) { }
    protected KeyedCollection(IEqualityComparer<TKey> comparer) : this(comparer, 0) { }

    protected KeyedCollection(IEqualityComparer<TKey> comparer, int dictionaryCreationThreshold)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(dictionaryCreationThreshold, -1);
        Comparer = comparer ?? EqualityComparer<TKey>.Default;
        _threshold = dictionaryCreationThreshold == -1 ? int.MaxValue : dictionaryCreationThreshold;
    }

    public IEqualityComparer<TKey> Comparer { get; }

    protected IDictionary<TKey, TItem> Dictionary => _byKey;

    public TItem this[TKey key] => TryGetValue(key, out TItem item) ? item : throw Errors.KeyNotFound(key);

    public bool Contains(TKey key) => TryGetValue(key, out _);
    public bool Remove(TKey key) => TryGetValue(key, out TItem item) && Remove(item);

    public bool TryGetValue(TKey key, out TItem item)
    {
        if (key == null)
            Throw.Null(nameof(key));
        if (_byKey != null)
            return _byKey.TryGetValue(key, out item);
        foreach (TItem candidate in Items)
        {
            item = candidate;
            if (GetKeyForItem(item) is { } other && Comparer.Equals(key, other))
                return true;
        }
        item = default;
        return false;
    }

    protected abstract TKey GetKeyForItem(TItem item);

    protected void ChangeItemKey(TItem item, TKey newKey)
    {
        TKey old = GetKeyForItem(item);
        bool isMember = _byKey == null || old == null
            ? Items.Contains(item)
            : _byKey.TryGetValue(old, out TItem known) && Equality.Same(known, item);
        if (!isMember)
            throw new ArgumentException("The specified item does not exist in this KeyedCollection.", nameof(item));
        if (Comparer.Equals(old, newKey))
            return;
        AddKey(newKey, item);
        RemoveKey(old);
    }

    protected override void InsertItem(int index, TItem item)
    {
        AddKey(GetKeyForItem(item), item);
        base.InsertItem(index, item);
    }

    protected override void SetItem(int index, TItem item)
    {
        TKey key = GetKeyForItem(item);
        TKey old = GetKeyForItem(Items[index]);
        if (!Comparer.Equals(key, old))
        {
            AddKey(key, item);
            RemoveKey(old);
        }
        else if (key != null && _byKey != null)
        {
            _byKey[key] = item;
        }
        base.SetItem(index, item);
    }

    protected override void RemoveItem(int index)
    {
        RemoveKey(GetKeyForItem(Items[index]));
        base.RemoveItem(index);
    }

    protected override void ClearItems()
    {
        base.ClearItems();
        _byKey?.Clear();
        _keyCount = 0;
    }

    private void AddKey(TKey key, TItem item)
    {
        if (key == null)
            return;
        if (_byKey == null && _keyCount == _threshold)
            _byKey = IndexOfItems();
        if (_byKey == null && Contains(key))
            throw Errors.DuplicateKey(key, nameof(key));
        _byKey?.Add(key, item);
        _keyCount++;
    }

    private void RemoveKey(TKey key)
    {
        if (key == null)
            return;
        _byKey?.Remove(key);
        _keyCount--;
    }

    private Dictionary<TKey, TItem> IndexOfItems()
    {
        var byKey = new Dictionary<TKey, TItem>(Comparer);
        foreach (TItem item in Items)
        {
            if (GetKeyForItem(item) is { } key)
                byKey.Add(key, item);
        }
        return byKey;
    }
}
