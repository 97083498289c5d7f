using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Specialized;

/// <summary>A list of named values. A name may be null or repeated, and finds the first value that has it.</summary>
public abstract class NameObjectCollectionBase : ICollection, ISerializableOnDotNet
{
    private static readonly object s_nullName = new object();

    private readonly List<(string Name, StrongBox<object> Box)> _entries;
    private readonly Hashtable _boxes;

    protected NameObjectCollectionBase() : this(0, null) { }

    protected NameObjectCollectionBase(int capacity) : this(capacity, null) { }

    protected NameObjectCollectionBase(IEqualityComparer equalityComparer) : this(0, equalityComparer) { }

    protected NameObjectCollectionBase(int capacity, IEqualityComparer equalityComparer)
    {
        Comparer = equalityComparer ?? StringComparer.InvariantCultureIgnoreCase;
        _entries = new(capacity);
        _boxes = new Hashtable(capacity, Comparer);
    }

    public virtual int Count => _entries.Count;

    public virtual KeysCollection Keys => new KeysCollection(this);

    protected bool IsReadOnly { get; set; }

    internal IEqualityComparer Comparer { get; }

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    public virtual IEnumerator GetEnumerator() => Names();

    void ICollection.CopyTo(Array array, int index) =>
        Copying.ToAnyArray<object>(this, array, index, CopyChecks.Untyped);

    protected bool BaseHasKeys() => _boxes.Count > (BoxOf(null) == null ? 0 : 1);

    protected object BaseGet(int index) => _entries[index].Box.Value;

    protected object BaseGet(string name) => BoxOf(name)?.Value;

    protected string BaseGetKey(int index) => _entries[index].Name;

    protected string[] BaseGetAllKeys() => [.. _entries.Select(entry => entry.Name)];

    protected object[] BaseGetAllValues() => [.. _entries.Select(entry => entry.Box.Value)];

    protected object[] BaseGetAllValues(Type type) => (object[])new ArrayList(BaseGetAllValues()).ToArray(type);

    protected void BaseAdd(string name, object value)
    {
        ThrowIfReadOnly();
        var box = new StrongBox<object>(value);
        _boxes[name ?? s_nullName] ??= box;
        _entries.Add((name, box));
    }

    protected void BaseSet(int index, object value)
    {
        ThrowIfReadOnly();
        _entries[index].Box.Value = value;
        _entries._version++;
    }

    protected void BaseSet(string name, object value)
    {
        ThrowIfReadOnly();
        if (BoxOf(name) is { } box)
            box.Value = value;
        else
            BaseAdd(name, value);
        _entries._version++;
    }

    protected void BaseRemove(string name)
    {
        ThrowIfReadOnly();
        _boxes.Remove(name ?? s_nullName);
        _entries.RemoveAll(entry => Comparer.Equals(entry.Name, name));
        _entries._version++;
    }

    protected void BaseRemoveAt(int index)
    {
        ThrowIfReadOnly();
        _boxes.Remove(BaseGetKey(index) ?? s_nullName);
        _entries.RemoveAt(index);
    }

    protected void BaseClear()
    {
        ThrowIfReadOnly();
        _boxes.Clear();
        _entries.Clear();
    }

    private protected void ThrowIfReadOnly()
    {
        if (IsReadOnly)
            throw Errors.ReadOnly();
    }

    private IEnumerator Names() =>
        new ListParts<(string Name, StrongBox<object> Box), string>(_entries, entry => entry.Name).GetEnumerator();

    private StrongBox<object> BoxOf(string name) => (StrongBox<object>)_boxes[name ?? s_nullName];

    public class KeysCollection : ICollection
    {
        private readonly NameObjectCollectionBase _owner;

        internal KeysCollection(NameObjectCollectionBase owner) => _owner = owner;

        public int Count => _owner.Count;

        bool ICollection.IsSynchronized => false;

        object ICollection.SyncRoot => _owner;

        public string this[int index] => Get(index);

        public virtual string Get(int index) => _owner.BaseGetKey(index);

        public IEnumerator GetEnumerator() => _owner.Names();

        void ICollection.CopyTo(Array array, int index) =>
            Copying.ToAnyArray<object>(this, array, index, CopyChecks.Untyped);
    }
}
