using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableList), "Create")]
public sealed partial class ImmutableList<T> : IImmutableList<T>, IFixedList<T>
{
    public static readonly ImmutableList<T> Empty = new ImmutableList<T>(null);

    private readonly Tree<T> _tree;

    private ImmutableList(Tree<T> tree) => _tree = tree;

    public int Count => Tree<T>.Size(_tree);
    public bool IsEmpty => _tree == null;

    CopyChecks ICopyable<T>.Checks => CopyChecks.Immutable;
    bool ICollection.IsSynchronized => true;

    public T this[int index] => ItemRef(index);

    public ref readonly T ItemRef(int index) => ref Tree<T>.At(_tree, index);

    public ImmutableList<T> Add(T value) => Insert(Count, value);
    public ImmutableList<T> AddRange(IEnumerable<T> items) => InsertRange(Count, items);
    public ImmutableList<T> Insert(int index, T item) => With(Tree<T>.Insert(_tree, index, item, drafts: false));
    public ImmutableList<T> SetItem(int index, T value) => With(Tree<T>.Replace(_tree, index, value, drafts: false));
    public ImmutableList<T> RemoveAt(int index) => With(Tree<T>.Remove(_tree, index, drafts: false));
    public ImmutableList<T> Clear() => Empty;

    public ImmutableList<T> InsertRange(int index, IEnumerable<T> items)
    {
        ListSearch.CheckRange(index, 0, Count);
        ArgumentNullException.ThrowIfNull(items, nameof(items));
        if (IsEmpty)
            return items as ImmutableList<T> ?? Of(new List<T>(items));
        return new ImmutableList<T>(Tree<T>.InsertRange(_tree, index, new List<T>(items).Items));
    }

    public ImmutableList<T> Remove(T value) => Remove(value, null);

    public ImmutableList<T> Remove(T value, IEqualityComparer<T> equalityComparer) =>
        IndexOf(value, 0, Count, equalityComparer) is >= 0 and var index ? RemoveAt(index) : this;

    public ImmutableList<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

    public ImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer)
    {
        ArgumentNullException.ThrowIfNull(items, nameof(items));
        ImmutableList<T> list = this;
        foreach (T item in items)
            list = list.Remove(item, equalityComparer);
        return list;
    }

    public ImmutableList<T> RemoveRange(int index, int count)
    {
        ListSearch.CheckRange(index, count, Count);
        Tree<T> tree = _tree;
        for (; count > 0; count--)
            tree = Tree<T>.Remove(tree, index, drafts: true);
        return With(Tree<T>.Freeze(tree));
    }

    public ImmutableList<T> RemoveAll(Predicate<T> match)
    {
        List<T> items = Tree<T>.ToList(_tree);
        return items.RemoveAll(match) == 0 ? this : Of(items);
    }

    public ImmutableList<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

    public ImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        IndexOf(oldValue, 0, Count, equalityComparer) is >= 0 and var index
            ? SetItem(index, newValue)
            : throw ListSearch.NoOldValue();

    public ImmutableList<T> Reverse() => Reverse(0, Count);

    public ImmutableList<T> Reverse(int index, int count)
    {
        ListSearch.CheckPart(index, count, Count, tooLong: nameof(index));
        return count < 2 ? this : Edited(items => items.Reverse(index, count));
    }

    public ImmutableList<T> Sort() => Sort(0, Count, null);
    public ImmutableList<T> Sort(IComparer<T> comparer) => Sort(0, Count, comparer);
    public ImmutableList<T> Sort(Comparison<T> comparison) => Edited(items => items.Sort(comparison));

    public ImmutableList<T> Sort(int index, int count, IComparer<T> comparer)
    {
        ListSearch.CheckPart(index, count, Count);
        return Edited(items => items.Sort(index, count, comparer));
    }

    public ImmutableList<T> GetRange(int index, int count) => Of(Part(index, count));
    public ImmutableList<T> FindAll(Predicate<T> match) => Of(Tree<T>.ToList(_tree).FindAll(match));

    public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter)
    {
        ArgumentNullException.ThrowIfNull(converter, nameof(converter));
        return ImmutableList<TOutput>.Of(Tree<T>.ToList(_tree).ConvertAll(converter.Invoke));
    }

    public void ForEach(Action<T> action) => Tree<T>.ToList(_tree).ForEach(action);

    public void CopyTo(T[] array)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        ListSearch.CheckRange(0, Count, array.Length, countName: nameof(array));
        CopyTo(array, 0);
    }

    public void CopyTo(T[] array, int arrayIndex) =>
        Copying.ToArray(this, Count, array, arrayIndex, CopyChecks.Immutable);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        Copying.ToArray(Part(index, count), count, array, arrayIndex, CopyChecks.Immutable);
    }

    public Builder ToBuilder() => new Builder(this);
    public Enumerator GetEnumerator() => new Enumerator(new TreeCursor<T>(_tree, null));

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IImmutableList<T> IImmutableList<T>.Add(T value) => Add(value);
    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => AddRange(items);
    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);
    IImmutableList<T> IImmutableList<T>.InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items);
    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    IImmutableList<T> IImmutableList<T>.Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        Replace(oldValue, newValue, equalityComparer);

    IImmutableList<T> IImmutableList<T>.Remove(T value, IEqualityComparer<T> equalityComparer) =>
        Remove(value, equalityComparer);

    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveAt(index);
    IImmutableList<T> IImmutableList<T>.RemoveAll(Predicate<T> match) => RemoveAll(match);
    IImmutableList<T> IImmutableList<T>.RemoveRange(int index, int count) => RemoveRange(index, count);

    IImmutableList<T> IImmutableList<T>.RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        RemoveRange(items, equalityComparer);

    IImmutableList<T> IImmutableList<T>.Clear() => Clear();

    private static ImmutableList<T> Of(List<T> items) => Empty.With(Tree<T>.Of(items.Items));

    private ImmutableList<T> With(Tree<T> tree) => tree == _tree ? this : tree == null ? Empty : new(tree);

    private ImmutableList<T> Edited(Action<List<T>> edit)
    {
        List<T> items = Tree<T>.ToList(_tree);
        edit(items);
        return Of(items);
    }

    private List<T> Part(int index, int count)
    {
        ListSearch.CheckPart(index, count, Count);
        return Tree<T>.ToList(_tree, index, count);
    }

    public struct Enumerator : IEnumerator<T>
    {
        private TreeCursor<T> _cursor;

        internal Enumerator(TreeCursor<T> cursor) => _cursor = cursor;

        public T Current => _cursor.Current;

        object IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();
        public void Reset() => _cursor.Reset();
        public void Dispose() => _cursor.Dispose();
    }
}
