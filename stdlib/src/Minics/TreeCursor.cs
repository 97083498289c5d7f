using System;

namespace Minics;

/// <summary>
/// The place of an enumerator in a tree. If the tree is a builder's, a change to that ends the enumeration.
/// </summary>
internal struct TreeCursor<T>(Tree<T> tree, BuilderVersion version)
{
    private readonly int _changes = version?.Changes ?? 0;
    private int _index = -1;
    private bool _isDisposed;

    public readonly ref readonly T Current
    {
        get
        {
            if ((uint)_index >= (uint)Tree<T>.Size(tree))
                throw new InvalidOperationException();
            return ref Tree<T>.At(tree, _index);
        }
    }

    public bool MoveNext()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, typeof(Tree<T>));
        if (version != null && version.Changes != _changes)
            Throw.Modified();
        return _index < Tree<T>.Size(tree) && ++_index < Tree<T>.Size(tree);
    }

    public void Reset() => _index = -1;

    public void Dispose() => _isDisposed = true;
}
