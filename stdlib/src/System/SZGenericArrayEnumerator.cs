using System.Collections;
using System.Collections.Generic;
using Minics;

namespace System;

/// <summary>Enumerates a vector, under the name that .NET prints for it.</summary>
internal sealed class SZGenericArrayEnumerator<T> : IEnumerator<T>
{
    private readonly T[] _array;
    private int _index = -1;

    public SZGenericArrayEnumerator(T[] array) => _array = array;

    public T Current
    {
        get
        {
            T[] array = _array;
            int index = _index;
            if ((uint)index >= (uint)array.Length)
                Throw.NoCurrentElement(index < 0);
            return array[index];
        }
    }

    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        int next = _index + 1;
        int length = _array.Length;
        if (next < length)
        {
            _index = next;
            return true;
        }
        _index = length;
        return false;
    }

    public void Reset() => _index = -1;

    public void Dispose() { }
}
