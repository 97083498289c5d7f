using System.Collections;
using System.Collections.Generic;
using Minics;

namespace System.Text;

public ref struct SpanLineEnumerator : IEnumerator<ReadOnlySpan<char>>
{
    private ReadOnlySpan<char> _rest;
    private bool _hasMore;

    internal SpanLineEnumerator(ReadOnlySpan<char> text)
    {
        _rest = text;
        _hasMore = true;
        Current = default(ReadOnlySpan<char>);
    }

    public ReadOnlySpan<char> Current { get; private set; }

    object IEnumerator.Current => throw new NotSupportedException();

    public SpanLineEnumerator GetEnumerator() => this;

    void IEnumerator.Reset() => throw new NotSupportedException();

    void IDisposable.Dispose() { }

    public bool MoveNext()
    {
        if (!_hasMore)
        {
            Current = default;
            return false;
        }
        int end = _rest.IndexOfAny(Chars.LineEndings);
        _hasMore = end >= 0;
        Current = _hasMore ? _rest.Slice(0, end) : _rest;
        if (_hasMore)
            _rest = _rest.Slice(end + Chars.LineEndingWidth(_rest, end));
        return true;
    }
}
