using System.Collections;
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    public static ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, string pattern) =>
        EnumerateMatches(input, pattern, RegexOptions.None);

    public static ValueMatchEnumerator EnumerateMatches(
        ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        EnumerateMatches(input, pattern, options, InfiniteMatchTimeout);

    public static ValueMatchEnumerator EnumerateMatches(
        ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).EnumerateMatches(input);

    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input) =>
        EnumerateMatches(input, RightToLeft ? input.Length : 0);

    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, int startat) =>
        new ValueMatchEnumerator(this, input.ToString(), startat);

    public ref struct ValueMatchEnumerator : IEnumerator<ValueMatch>
    {
        private readonly Regex _regex;
        private readonly string _text;
        private readonly int _start;
        private Match _match;

        internal ValueMatchEnumerator(Regex regex, string text, int start)
        {
            _regex = regex;
            _text = text;
            _start = start;
        }

        public readonly ValueMatch Current => _match == null ? default : new ValueMatch(_match.Index, _match.Length);

        object IEnumerator.Current => throw new NotSupportedException();

        public readonly ValueMatchEnumerator GetEnumerator() => this;

        public bool MoveNext()
        {
            if (!_regex.StartsWithin(_text, _start))
                return false;
            Match next = _match?.NextMatch() ?? _regex.Match(_text, _start);
            if (next.Success)
                _match = next;
            return next.Success;
        }

        void IEnumerator.Reset() => throw new NotSupportedException();
        void IDisposable.Dispose() { }
    }
}
