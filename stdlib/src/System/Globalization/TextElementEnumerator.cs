using System.Collections;
using Minics;

namespace System.Globalization;

public class TextElementEnumerator : IEnumerator
{
    private readonly string _text;
    private int _start;
    private int _length;

    internal TextElementEnumerator(string text) => _text = text;

    public object Current => GetTextElement();

    public int ElementIndex => _length > 0 ? _start : throw Errors.NoCurrent();

    public string GetTextElement() => _text.Substring(ElementIndex, _length);

    public bool MoveNext()
    {
        _start += _length;
        _length = StringInfo.GetNextTextElementLength(_text, _start);
        return _length > 0;
    }

    public void Reset() => _start = _length = 0;
}
