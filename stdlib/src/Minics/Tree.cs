using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// A balanced sequence that never changes: an edit makes a new tree that shares all but one path. The empty tree is null.
/// </summary>
/// <remarks>
/// A run of edits may make drafts, which are nodes that later edits change in place. The parent of a draft is a draft. A tree
/// with any has one owner, who must freeze it before sharing it, or editing it without drafts.
/// </remarks>
internal sealed class Tree<T>
{
    /// <summary>Neither side may weigh more than so many times the other.</summary>
    private const int MostLean = 3;

    private Tree<T> _left;
    private Tree<T> _right;
    private T _item;
    private int _size;
    private bool _isDraft;

    private Tree(Tree<T> left, T item, Tree<T> right, bool isDraft)
    {
        _left = left;
        _item = item;
        _right = right;
        _size = Size(left) + Size(right) + 1;
        _isDraft = isDraft;
    }

    public Tree<T> Left => _left;

    public Tree<T> Right => _right;

    public ref readonly T Item => ref _item;

    public static int Size(Tree<T> tree) => tree == null ? 0 : tree._size;

    /// <summary>A child weighs at most three quarters of its parent, so each bit of the size allows under three levels.</summary>
    public static int MostLevels(Tree<T> tree) => 3 * (1 + System.Numerics.BitOperations.Log2((uint)Size(tree)));

    public static Tree<T> Of(ReadOnlySpan<T> items)
    {
        if (items.IsEmpty)
            return null;
        int middle = items.Length / 2;
        return new Tree<T>(Of(items.Slice(0, middle)), items[middle], Of(items.Slice(middle + 1)), isDraft: false);
    }

    public static Tree<T> Freeze(Tree<T> tree)
    {
        for (Tree<T> node = tree; node is { _isDraft: true }; node = node._right)
        {
            Freeze(node._left);
            node._isDraft = false;
        }
        return tree;
    }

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

    /// <summary>In a sorted tree, the node of the item that a probe seeks, or null.</summary>
    public static Tree<T> Seek<TProbe>(Tree<T> tree, TProbe probe) where TProbe : IComparable<T>
    {
        while (tree != null)
        {
            int side = probe.CompareTo(tree._item);
            if (side == 0)
                break;
            tree = side < 0 ? tree._left : tree._right;
        }
        return tree;
    }

    /// <summary>
    /// In a sorted tree, the index of the item that a probe seeks, or the complement of where it belongs.
    /// </summary>
    public static int Search<TProbe>(Tree<T> tree, TProbe probe, out Tree<T> node) where TProbe : IComparable<T>
    {
        int skipped = 0;
        while (tree != null)
        {
            int side = probe.CompareTo(tree._item);
            if (side == 0)
                break;
            skipped += side < 0 ? 0 : Size(tree._left) + 1;
            tree = side < 0 ? tree._left : tree._right;
        }
        node = tree;
        return tree == null ? ~skipped : skipped + Size(tree._left);
    }

    /// <summary>The index of the first match from `start` up to `end`, or else the last; or -1.</summary>
    public static int Find(Tree<T> tree, int start, int end, bool isBackward, Predicate<T> match)
    {
        if (tree == null || end <= 0 || start >= tree._size)
            return -1;
        int own = Size(tree._left);
        int offset = isBackward ? own + 1 : 0;
        int found = Find(isBackward ? tree._right : tree._left, start - offset, end - offset, isBackward, match);
        if (found >= 0)
            return offset + found;
        if (start <= own && own < end && match(tree._item))
            return own;
        offset = own + 1 - offset;
        found = Find(isBackward ? tree._left : tree._right, start - offset, end - offset, isBackward, match);
        return found < 0 ? -1 : offset + found;
    }

    public static List<T> ToList(Tree<T> tree) => ToList(tree, 0, Size(tree));

    public static List<T> ToList(Tree<T> tree, int start, int count)
    {
        var items = new List<T>(count);
        CopyTo(tree, -start, items.Extend(count));
        return items;
    }

    public static Tree<T> Insert(Tree<T> tree, int index, T item, bool drafts)
    {
        if ((uint)index > (uint)Size(tree))
            Throw.OutOfRange(nameof(index));
        // The drafts that will stay balanced need only grow.
        ref Tree<T> place = ref tree;
        while (place is { _isDraft: true } node)
        {
            int before = Size(node._left);
            bool goesLeft = index <= before;
            int joined = goesLeft ? before : node._size - before - 1;
            if (joined + 2L > MostLean * (long)(node._size - joined))
                break;
            node._size++;
            index -= goesLeft ? 0 : before + 1;
            place = ref goesLeft ? ref node._left : ref node._right;
        }
        place = Rebuilt(place, index, item, drafts);
        return tree;
    }

    /// <summary>For a tree with no drafts.</summary>
    public static Tree<T> InsertRange(Tree<T> tree, int index, ReadOnlySpan<T> items)
    {
        if (tree == null || items.IsEmpty)
            return tree ?? Of(items);
        int before = Size(tree._left);
        return index <= before
            ? tree.Joining(InsertRange(tree._left, index, items), tree._right)
            : tree.Joining(tree._left, InsertRange(tree._right, index - before - 1, items));
    }

    public static Tree<T> Replace(Tree<T> tree, int index, T item, bool drafts)
    {
        if ((uint)index >= (uint)Size(tree))
            Throw.OutOfRange(nameof(index));
        int before = Size(tree._left);
        if (index == before)
            return tree.With(tree._left, tree._right, drafts, item);
        return index < before
            ? tree.With(Replace(tree._left, index, item, drafts), tree._right, drafts)
            : tree.With(tree._left, Replace(tree._right, index - before - 1, item, drafts), drafts);
    }

    public static Tree<T> Remove(Tree<T> tree, int index, bool drafts)
    {
        if ((uint)index >= (uint)Size(tree))
            Throw.OutOfRange(nameof(index));
        int before = Size(tree._left);
        if (index < before)
            return tree.Balanced(Remove(tree._left, index, drafts), tree._right, drafts);
        if (index > before)
            return tree.Balanced(tree._left, Remove(tree._right, index - before - 1, drafts), drafts);
        if (tree._right == null)
            return tree._left;
        Tree<T> heir = tree._right;
        while (heir._left != null)
            heir = heir._left;
        return heir.Balanced(tree._left, Remove(tree._right, 0, drafts), drafts);
    }

    /// <summary>Insert, by balancing each node on the way back up.</summary>
    private static Tree<T> Rebuilt(Tree<T> tree, int index, T item, bool drafts)
    {
        if (tree == null)
            return new Tree<T>(null, item, null, drafts);
        int before = Size(tree._left);
        return index <= before
            ? tree.Balanced(Rebuilt(tree._left, index, item, drafts), tree._right, drafts)
            : tree.Balanced(tree._left, Rebuilt(tree._right, index - before - 1, item, drafts), drafts);
    }

    /// <summary>Copies the items that fall in the destination, when the first would be at `offset`.</summary>
    private static void CopyTo(Tree<T> tree, int offset, Span<T> destination)
    {
        for (; tree != null && offset < destination.Length; tree = tree._right)
        {
            int own = offset + Size(tree._left);
            if (own > 0 && own > offset)
                CopyTo(tree._left, offset, destination);
            if ((uint)own < (uint)destination.Length)
                destination[own] = tree._item;
            offset = own + 1;
        }
    }

    private static long Weight(Tree<T> tree) => Size(tree) + 1L;

    private static bool Outweighs(Tree<T> tree, Tree<T> other) => Weight(tree) > MostLean * Weight(other);

    /// <summary>This node's item, between other children.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Tree<T> With(Tree<T> left, Tree<T> right, bool drafts)
    {
        if (!_isDraft)
            return new Tree<T>(left, _item, right, drafts);
        _left = left;
        _right = right;
        _size = Size(left) + Size(right) + 1;
        return this;
    }

    private Tree<T> With(Tree<T> left, Tree<T> right, bool drafts, T item)
    {
        Tree<T> node = With(left, right, drafts);
        node._item = item;
        return node;
    }

    /// <summary>With, for children that one rotation is enough to balance.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Tree<T> Balanced(Tree<T> left, Tree<T> right, bool drafts) =>
        Outweighs(right, left) ? RotatedLeft(left, right, drafts)
        : Outweighs(left, right) ? RotatedRight(left, right, drafts)
        : With(left, right, drafts);

    /// <summary>With, for children of any sizes.</summary>
    private Tree<T> Joining(Tree<T> left, Tree<T> right) =>
        Outweighs(right, left) ? right.Balanced(Joining(left, right._left), right._right, drafts: false)
        : Outweighs(left, right) ? left.Balanced(left._left, Joining(left._right, right), drafts: false)
        : With(left, right, drafts: false);

    private Tree<T> RotatedLeft(Tree<T> left, Tree<T> right, bool drafts)
    {
        Tree<T> inner = right._left;
        if (Weight(inner) < 2 * Weight(right._right))
            return right.With(With(left, inner, drafts), right._right, drafts);
        return inner.With(With(left, inner._left, drafts), right.With(inner._right, right._right, drafts), drafts);
    }

    private Tree<T> RotatedRight(Tree<T> left, Tree<T> right, bool drafts)
    {
        Tree<T> inner = left._right;
        if (Weight(inner) < 2 * Weight(left._left))
            return left.With(left._left, With(inner, right, drafts), drafts);
        return inner.With(left.With(left._left, inner._left, drafts), With(inner._right, right, drafts), drafts);
    }
}
