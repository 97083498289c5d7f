using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The storage of sorted sets and dictionaries: an AVL tree whose nodes know their parents and their sizes.</summary>
internal sealed class SearchTree<TKey, TValue>
{
    /// <summary>Null for the default order.</summary>
    public readonly IComparer<TKey> Comparer;

    public int Version;
    private Node _root;

    public SearchTree(IComparer<TKey> comparer) => Comparer = Comparer<TKey>.UnlessDefault(comparer);

    public int Count => SizeOf(_root);

    public Node First => Extreme(_root, false);

    public Node Last => Extreme(_root, true);

    /// <summary>The neighbour of a node in the order of keys, or null.</summary>
    public static Node Step(Node node, bool forward)
    {
        Node child = node.Child(forward);
        if (child != null)
            return Extreme(child, !forward);
        while (node.Parent != null && node.Parent.Child(forward) == node)
            node = node.Parent;
        return node.Parent;
    }

    /// <summary>How many nodes come before this one.</summary>
    public static int Rank(Node node)
    {
        int rank = SizeOf(node.Left);
        for (; node.Parent != null; node = node.Parent)
        {
            if (node.Parent.Right == node)
                rank += SizeOf(node.Parent.Left) + 1;
        }
        return rank;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Compare(TKey left, TKey right) => Comparer == null ? Order.Compare(left, right) : Comparer.Compare(left, right);

    public Node Find(TKey key)
    {
        Node node = _root;
        while (node != null)
        {
            int order = Compare(key, node.Key);
            if (order == 0)
                break;
            node = node.Child(order > 0);
        }
        return node;
    }

    /// <summary>The node with the key, or else the nearest one above or below it.</summary>
    public Node Nearest(TKey key, bool above)
    {
        Node best = null;
        for (Node node = _root; node != null;)
        {
            int order = Compare(key, node.Key);
            if (order == 0)
                return node;
            if ((order < 0) == above)
                best = node;
            node = node.Child(order > 0);
        }
        return best;
    }

    public Node FindOrAdd(TKey key, out bool added)
    {
        Node parent = null;
        int order = 0;
        added = false;
        Version++;
        for (Node node = _root; node != null; node = node.Child(order > 0))
        {
            order = Compare(key, node.Key);
            if (order == 0)
                return node;
            parent = node;
        }
        var leaf = new Node { Key = key, Height = 1, Size = 1 };
        Attach(parent, order > 0, leaf);
        Rebalance(parent, 1);
        added = true;
        return leaf;
    }

    public bool Remove(TKey key)
    {
        Version += _root == null ? 0 : 1;
        Node node = Find(key);
        if (node == null)
            return false;
        if (node.Left != null && node.Right != null)
        {
            Node successor = Step(node, true);
            node.Key = successor.Key;
            node.Value = successor.Value;
            node = successor;
        }
        Replace(node, node.Left ?? node.Right);
        Rebalance(node.Parent, -1);
        return true;
    }

    /// <summary>In place of its keys, some that are distinct and in order.</summary>
    public void Fill(ReadOnlySpan<TKey> keys)
    {
        _root = Build(keys, null);
        Version++;
    }

    /// <summary>For a new tree: the entries of one with the same order.</summary>
    public void Fill(SearchTree<TKey, TValue> other) => _root = Copy(other._root, null);

    public void Clear()
    {
        _root = null;
        Version++;
    }

    private static Node Build(ReadOnlySpan<TKey> keys, Node parent)
    {
        if (keys.IsEmpty)
            return null;
        int middle = keys.Length / 2;
        var node = new Node { Key = keys[middle], Parent = parent };
        node.Left = Build(keys.Slice(0, middle), node);
        node.Right = Build(keys.Slice(middle + 1), node);
        Measure(node);
        return node;
    }

    private static Node Copy(Node original, Node parent)
    {
        if (original == null)
            return null;
        var node = new Node { Key = original.Key, Value = original.Value, Parent = parent };
        node.Left = Copy(original.Left, node);
        node.Right = Copy(original.Right, node);
        Measure(node);
        return node;
    }

    private static int SizeOf(Node node) => node == null ? 0 : node.Size;

    private static int HeightOf(Node node) => node == null ? 0 : node.Height;

    private static Node Extreme(Node node, bool right)
    {
        while (node != null && node.Child(right) != null)
            node = node.Child(right);
        return node;
    }

    private static void Measure(Node node)
    {
        node.Size = SizeOf(node.Left) + SizeOf(node.Right) + 1;
        node.Height = Math.Max(HeightOf(node.Left), HeightOf(node.Right)) + 1;
    }

    private void Attach(Node parent, bool right, Node child)
    {
        if (parent == null)
            _root = child;
        else if (right)
            parent.Right = child;
        else
            parent.Left = child;
        if (child != null)
            child.Parent = parent;
    }

    private void Replace(Node old, Node replacement) =>
        Attach(old.Parent, old.Parent != null && old.Parent.Right == old, replacement);

    /// <summary>Rotates a node above its parent.</summary>
    private void Lift(Node node)
    {
        Node parent = node.Parent;
        bool right = parent.Right == node;
        Replace(parent, node);
        Attach(parent, right, node.Child(!right));
        Attach(node, !right, parent);
        Measure(parent);
        Measure(node);
    }

    /// <summary>After a node's size has changed by some growth. Above a subtree that keeps its height, only sizes change.</summary>
    private void Rebalance(Node node, int growth)
    {
        for (bool isSettled = false; node != null && !isSettled; node = node.Parent)
        {
            int height = node.Height;
            int lean = HeightOf(node.Right) - HeightOf(node.Left);
            if (lean >= -1 && lean <= 1)
                Measure(node);
            else
            {
                node = node.Child(lean > 0);
                if (HeightOf(node.Child(lean < 0)) > HeightOf(node.Child(lean > 0)))
                {
                    node = node.Child(lean < 0);
                    Lift(node);
                }
                Lift(node);
            }
            isSettled = node.Height == height;
        }
        for (; node != null; node = node.Parent)
            node.Size += growth;
    }

    internal sealed class Node
    {
        public TKey Key;
        public TValue Value;
        public Node Left;
        public Node Right;
        public Node Parent;
        public int Height;
        public int Size;

        public Node Child(bool right) => right ? Right : Left;
    }
}
