using Minics;

namespace System.Collections.Generic;

public partial class SortedDictionary<TKey, TValue> : IMutableDictionary<TKey, TValue>
{
    private readonly SearchTree<TKey, TValue> _tree;

    public SortedDictionary() : this((IComparer<TKey>)null) { }

    public SortedDictionary(IComparer<TKey> comparer) => _tree = new SearchTree<TKey, TValue>(comparer);

    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(dictionary, nameof(dictionary));
        if (dictionary is SortedDictionary<TKey, TValue> sorted && sorted._tree.Comparer == _tree.Comparer)
        {
            _tree.Fill(sorted._tree);
            return;
        }
        foreach (KeyValuePair<TKey, TValue> pair in dictionary)
            Add(pair.Key, pair.Value);
    }

    public int Count => _tree.Count;

    public IComparer<TKey> Comparer => _tree.Comparer ?? Comparer<TKey>.Default;

    public KeyCollection Keys => field ??= new KeyCollection(this);

    public ValueCollection Values => field ??= new ValueCollection(this);

    CopyChecks ICopyable<KeyValuePair<TKey, TValue>>.Checks => CopyChecks.Linked | CopyChecks.NoEntries;

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
        set => _tree.FindOrAdd(Checked(key), out _).Value = value;
    }

    public void Add(TKey key, TValue value) => Insert(Checked(key), value);

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Insert(pair.Key, pair.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) =>
        _tree.Find(pair.Key) is { } node && Equality.Same(node.Value, pair.Value);

    private void Insert(TKey key, TValue value)
    {
        var node = _tree.FindOrAdd(key, out bool added);
        node.Value = added ? value : throw Errors.DuplicateKey(new KeyValuePair<TKey, TValue>(key, value));
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        var node = _tree.Find(Checked(key));
        value = node == null ? default(TValue) : node.Value;
        return node != null;
    }

    public bool ContainsKey(TKey key) => _tree.Find(Checked(key)) != null;

    public bool ContainsValue(TValue value)
    {
        foreach (KeyValuePair<TKey, TValue> pair in this)
        {
            if (Equality.Same(pair.Value, value))
                return true;
        }
        return false;
    }

    public bool Remove(TKey key) => _tree.Remove(Checked(key));

    public void Clear() => _tree.Clear();

    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Copying.ToArray(this, Count, array, index, CopyChecks.PastEndLacksRoom);

    public Enumerator GetEnumerator() => new Enumerator(_tree);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    private static TKey Checked(TKey key)
    {
        if (key == null)
            Throw.Null(nameof(key));
        return key;
    }

    public struct Enumerator : IPairEnumerator<TKey, TValue>
    {
        private readonly SearchTree<TKey, TValue> _tree;
        private readonly int _version;
        private SearchTree<TKey, TValue>.Node _next;
        private KeyValuePair<TKey, TValue> _current;

        internal Enumerator(SearchTree<TKey, TValue> tree)
        {
            _tree = tree;
            _version = tree.Version;
            _next = tree.First;
            _current = default(KeyValuePair<TKey, TValue>);
        }

        public KeyValuePair<TKey, TValue> Current => _current;

        internal bool HasCurrent { readonly get; private set; }

        object IEnumerator.Current => HasCurrent ? _current : throw Errors.NoCurrent();

        public bool MoveNext()
        {
            if (_version != _tree.Version)
                Throw.ModifiedSinceStart();
            _current = _next == null ? default : new KeyValuePair<TKey, TValue>(_next.Key, _next.Value);
            HasCurrent = _next != null;
            if (_next == null)
                return false;
            _next = SearchTree<TKey, TValue>.Step(_next, true);
            return true;
        }

        public void Dispose() { }

        void IEnumerator.Reset()
        {
            if (_version != _tree.Version)
                Throw.ModifiedSinceStart();
            this = new Enumerator(_tree);
        }
    }
}
