using System.Collections;
using Minics;

namespace System;

internal sealed class ArrayEnumerator : IEnumerator
{
    private readonly Array _array;
    private int _index = -1;

    /// <summary>The array, if its elements need no box.</summary>
    private readonly object[] _references;

    public ArrayEnumerator(Array array)
    {
        _array = array;
        _references = array as object[];
    }

    public object Current
    {
        get
        {
            if ((uint)_index >= (uint)_array._length)
                Throw.NoCurrentElement(_index < 0);
            return _references != null ? _references[_index] : _array.Load(_index);
        }
    }

    public bool MoveNext() => _index < _array._length && ++_index < _array._length;

    public void Reset() => _index = -1;
}
