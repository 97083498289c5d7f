namespace System.Collections.Specialized;

/// <summary>Keeps its keys in lower case.</summary>
public class StringDictionary : IEnumerable
{
    private readonly Hashtable _entries = new Hashtable();

    public virtual int Count => _entries.Count;

    public virtual ICollection Keys => _entries.Keys;

    public virtual ICollection Values => _entries.Values;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => _entries.SyncRoot;

    public virtual string this[string key]
    {
        get => (string)_entries[Lowered(key)];
        set => _entries[Lowered(key)] = value;
    }

    public virtual void Add(string key, string value) => _entries.Add(Lowered(key), value);

    public virtual bool ContainsKey(string key) => _entries.ContainsKey(Lowered(key));

    public virtual bool ContainsValue(string value) => _entries.ContainsValue(value);

    public virtual void Remove(string key) => _entries.Remove(Lowered(key));

    public virtual void Clear() => _entries.Clear();

    public virtual void CopyTo(Array array, int index) => _entries.CopyTo(array, index);

    public virtual IEnumerator GetEnumerator() => _entries.GetEnumerator();

    private static string Lowered(string key) => key?.ToLowerInvariant() ?? throw new ArgumentNullException(nameof(key));
}
