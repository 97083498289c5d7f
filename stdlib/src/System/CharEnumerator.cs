using System.Collections;
using System.Collections.Generic;
using Minics;

namespace System;

public sealed class CharEnumerator : IEnumerator<char>, ICloneable
{
    private string _text;
    private int _index = -1;

    internal CharEnumerator(string text) => _text = text;

    public char Current
    {
        get
        {
            if ((uint)_index >= (uint)_text.Length)
                Throw.NoCurrentElement(_index < 0);
            return _text[_index];
        }
    }

    object IEnumerator.Current => Current;

    public bool MoveNext() => _index < _text.Length && ++_index < _text.Length;

    public void Reset() => _index = -1;

    public void Dispose() => _text = null;

    public object Clone() => MemberwiseClone();
}
