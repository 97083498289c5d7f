using System.Collections.Generic;
using Minics;

namespace System.Collections.Specialized;

public class ListDictionary : IDictionary
{
    private readonly List<KeyValuePair<object, object>> _pairs = [];
    private readonly IComparer _comparer;

    public ListDictionary() { }

    public ListDictionary(IComparer comparer) => _comparer = comparer;

    public int Count => _pairs.Count;

    public ICollection Keys => new CollectionView(this, () => Walk(pair => pair.Key));

    public ICollection Values => new CollectionView(this, () => Walk(pair => pair.Value));

    public bool IsReadOnly => false;

    public bool IsFixedSize => false;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    public object this[object key]
    {
        get => IndexOf(key) is >= 0 and var index ? _pairs[index].Value : null;
        set
        {
            if (IndexOf(key) is >= 0 and var index)
                _pairs[index] = new(_pairs[index].Key, value);
            else
                _pairs.Add(new(key, value));
        }
    }

    public void Add(object key, object value) => _pairs.Add(Contains(key) ? throw Errors.DuplicateKey(key) : new(key, value));

    public bool Contains(object key) => IndexOf(key) >= 0;

    public void Remove(object key)
    {
        if (IndexOf(key) is >= 0 and var index)
            _pairs.RemoveAt(index);
        _pairs._version++;
    }

    public void Clear() => _pairs.Clear();

    public void CopyTo(Array array, int index) =>
        Copying.ToAnyArray<object>(
            this, array, index, CopyChecks.PastEndLacksRoom | CopyChecks.TypeIsCast | CopyChecks.AnyRank);

    public IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_pairs.GetEnumerator());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private IEnumerator Walk(Func<KeyValuePair<object, object>, object> part) =>
        new ListParts<KeyValuePair<object, object>, object>(_pairs, part).GetEnumerator();

    private int IndexOf(object key)
    {
        ArgumentNullException.ThrowIfNull(key, nameof(key));
        return _pairs.FindIndex(pair => _comparer == null ? pair.Key.Equals(key) : _comparer.Compare(pair.Key, key) == 0);
    }
}
