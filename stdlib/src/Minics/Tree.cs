using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>
/// A balanced sequence that never changes: an edit makes a new tree that shares all but one path. The empty tree
/// is null.
/// </summary>
internal sealed class Tree<T>
{
    private readonly Tree<T> _left;
    private readonly Tree<T> _right;
    private readonly T _item;
    private readonly int _size;

    private Tree(Tree<T> left, T item, Tree<T> right)
    {
        _left = left;
        _item = item;
        _right = right;
        _size = Size(left) + Size(right) + 1;
    }

    public static int Size(Tree<T> tree) => tree == null ? 0 : tree._size;

    public static Tree<T> Of(ReadOnlySpan<T> items) =>
        items.IsEmpty
            ? null
            : new Tree<T>(Of(items.Slice(0, items.Length / 2)), items[items.Length / 2], Of(items.Slice(items.Length / 2 + 1)));

    public static ref readonly T At(Tree<T> tree, int index)
    {
        if ((uint)index >= (uint)Size(tree))
            Throw.OutOfRange(nameof(index));
        for (int before = Size(tree._left); index != before; before = Size(tree._left))
        {
            tree = index < before ? tree._left : tree._right;
            index -= index < before ? 0 : before + 1;
        }
        return ref tree._item;
    }

    /// <summary>
    /// In a sorted tree, the index of the item that a probe seeks, or the complement of where it belongs.
    /// </summary>
    public static int Search<TProbe>(Tree<T> tree, TProbe probe, out T item) where TProbe : IComparable<T>
    {
        int skipped = 0;
        while (tree != null)
        {
            int side = probe.CompareTo(tree._item);
            if (side == 0)
            {
                item = tree._item;
                return skipped + Size(tree._left);
            }
            skipped += side < 0 ? 0 : Size(tree._left) + 1;
            tree = side < 0 ? tree._left : tree._right;
        }
        item = default;
        return ~skipped;
    }

    public static List<T> ToList(Tree<T> tree)
    {
        var items = new List<T>(Size(tree));
        tree?.AddTo(items);
        return items;
    }

    public static Tree<T> Insert(Tree<T> tree, int index, T item)
    {
        if ((uint)index > (uint)Size(tree))
            Throw.OutOfRange(nameof(index));
        if (tree == null)
            return new Tree<T>(null, item, null);
        int before = Size(tree._left);
        return index <= before
            ? Balanced(Insert(tree._left, index, item), tree._item, tree._right)
            : Balanced(tree._left, tree._item, Insert(tree._right, index - before - 1, item));
    }

    public static Tree<T> Replace(Tree<T> tree, int index, T item)
    {
        if ((uint)index >= (uint)Size(tree))
            Throw.OutOfRange(nameof(index));
        int before = Size(tree._left);
        if (index == before)
            return new Tree<T>(tree._left, item, tree._right);
        return index < before
            ? new Tree<T>(Replace(tree._left, index, item), tree._item, tree._right)
            : new Tree<T>(tree._left, tree._item, Replace(tree._right, index - before - 1, item));
    }

    public static Tree<T> Remove(Tree<T> tree, int index)
    {
        if ((uint)index >= (uint)Size(tree))
            Throw.OutOfRange(nameof(index));
        int before = Size(tree._left);
        if (index == before)
            return tree._right == null ? tree._left : Balanced(tree._left, At(tree._right, 0), Remove(tree._right, 0));
        return index < before
            ? Balanced(Remove(tree._left, index), tree._item, tree._right)
            : Balanced(tree._left, tree._item, Remove(tree._right, index - before - 1));
    }

    private void AddTo(List<T> items)
    {
        _left?.AddTo(items);
        items.Add(_item);
        _right?.AddTo(items);
    }

    private static int Weight(Tree<T> tree) => Size(tree) + 1;

    /// <summary>Neither side may weigh more than three times the other.</summary>
    private static Tree<T> Balanced(Tree<T> left, T item, Tree<T> right)
    {
        if (Weight(right) > 3 * Weight(left))
        {
            Tree<T> inner = right._left;
            if (Weight(inner) < 2 * Weight(right._right))
                return new Tree<T>(new Tree<T>(left, item, inner), right._item, right._right);
            return new Tree<T>(
                new Tree<T>(left, item, inner._left), inner._item, new Tree<T>(inner._right, right._item, right._right));
        }
        if (Weight(left) > 3 * Weight(right))
        {
            Tree<T> inner = left._right;
            if (Weight(inner) < 2 * Weight(left._left))
                return new Tree<T>(left._left, left._item, new Tree<T>(inner, item, right));
            return new Tree<T>(
                new Tree<T>(left._left, left._item, inner._left), inner._item, new Tree<T>(inner._right, item, right));
        }
        return new Tree<T>(left, item, right);
    }
}
