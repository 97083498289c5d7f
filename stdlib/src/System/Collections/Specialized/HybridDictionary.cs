namespace System.Collections.Specialized;

/// <summary>A list while it is small, and a hash table once it has grown.</summary>
public class HybridDictionary : IDictionary
{
    private const int LongestList = 8;
    private const int SmallestTable = 6;

    private readonly StringComparer _comparer;
    private IDictionary _entries;

    public HybridDictionary() : this(0, false) { }

    public HybridDictionary(int initialSize) : this(initialSize, false) { }

    public HybridDictionary(bool caseInsensitive) : this(0, caseInsensitive) { }

    public HybridDictionary(int initialSize, bool caseInsensitive)
    {
        _comparer = caseInsensitive ? StringComparer.OrdinalIgnoreCase : null;
        _entries = initialSize >= SmallestTable ? new Hashtable(initialSize, _comparer) : new ListDictionary(_comparer);
    }

    public int Count => _entries.Count;

    public ICollection Keys => _entries.Keys;

    public ICollection Values => _entries.Values;

    public bool IsReadOnly => false;

    public bool IsFixedSize => false;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    public object this[object key]
    {
        get => _entries[key];
        set => WithRoom()[key] = value;
    }

    public void Add(object key, object value) => WithRoom().Add(key, value);

    public bool Contains(object key) => _entries.Contains(key);

    public void Remove(object key) => _entries.Remove(key);

    public void Clear()
    {
        _entries.Clear();
        _entries = new ListDictionary(_comparer);
    }

    public void CopyTo(Array array, int index) => _entries.CopyTo(array, index);

    public IDictionaryEnumerator GetEnumerator() => _entries.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private IDictionary WithRoom()
    {
        if (_entries is not ListDictionary { Count: >= LongestList })
            return _entries;
        var table = new Hashtable(13, _comparer);
        foreach (DictionaryEntry entry in _entries)
            table.Add(entry.Key, entry.Value);
        return _entries = table;
    }
}
