using System.Collections;
using Minics;

namespace System.Globalization;

public class TextElementEnumerator : IEnumerator
{
    private readonly string _text;
    private int _length;

    internal TextElementEnumerator(string text) => _text = text;

    public object Current => GetTextElement();
    public int ElementIndex { get; private set; }

    public string GetTextElement() => _length > 0 ? _text.Substring(ElementIndex, _length) : throw Errors.NoCurrent();

    public bool MoveNext() => (_length = StringInfo.GetNextTextElementLength(_text, ElementIndex += _length)) > 0;

    public void Reset() => ElementIndex = _length = 0;
}
