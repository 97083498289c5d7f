using System.Collections;
using System.Collections.Generic;

namespace System.Text;

public struct StringRuneEnumerator : IEnumerable<Rune>, IEnumerator<Rune>
{
    private readonly string _text;
    private int _next;
    private Rune _current;

    internal StringRuneEnumerator(string text)
    {
        _text = text;
        _next = 0;
        _current = default(Rune);
    }

    public Rune Current => _current;

    object IEnumerator.Current => _current;

    public StringRuneEnumerator GetEnumerator() => this;

    IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;

    IEnumerator IEnumerable.GetEnumerator() => this;

    public bool MoveNext()
    {
        if (_next >= _text.Length)
        {
            _current = default;
            return false;
        }
        char unit = _text[_next];
        _current = char.IsSurrogate(unit) ? PairAt(_text, _next) : new Rune(unit);
        _next += _current.Utf16SequenceLength;
        return true;
    }

    void IEnumerator.Reset() => this = new StringRuneEnumerator(_text);

    void IDisposable.Dispose() { }

    private static Rune PairAt(string text, int index) =>
        Rune.TryGetRuneAt(text, index, out Rune rune) ? rune : Rune.ReplacementChar;
}
