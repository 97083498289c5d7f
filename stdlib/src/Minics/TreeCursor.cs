using System;

namespace Minics;

/// <summary>
/// The place of an enumerator in a tree. If the tree is a builder's, a change to that ends the enumeration.
/// </summary>
internal struct TreeCursor<T>(Tree<T> tree, BuilderVersion version)
{
    private readonly int _changes = version?.Changes ?? 0;

    /// <summary>The ancestors whose items are still to come, the nearest last. Null before the first step.</summary>
    private Ancestor[] _ancestors;

    private int _depth;
    private Tree<T> _node;
    private bool _isDisposed;

    public readonly ref readonly T Current => ref (_node ?? throw new InvalidOperationException()).Item;

    public bool MoveNext()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, typeof(Tree<T>));
        if (version != null && version.Changes != _changes)
            Throw.Modified();
        Tree<T> next = _ancestors == null ? tree : _node?.Right;
        Ancestor[] ancestors = _ancestors ??= new Ancestor[Tree<T>.MostLevels(tree)];
        if (next == null)
            next = _depth == 0 ? null : ancestors[--_depth].Node;
        else
        {
            for (; next.Left != null; next = next.Left)
                ancestors[_depth++].Node = next;
        }
        _node = next;
        return next != null;
    }

    public void Reset()
    {
        _ancestors = null;
        _depth = 0;
        _node = null;
    }

    public void Dispose() => _isDisposed = true;

    /// <summary>A store into an array of structs needs no test of its type.</summary>
    private struct Ancestor
    {
        public Tree<T> Node;
    }
}
