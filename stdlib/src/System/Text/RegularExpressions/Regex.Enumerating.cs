using System.Collections;
using System.Collections.Generic;
using Minics.Regexes;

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
        new Regex(pattern, options, matchTimeout).EnumerateMatches(input);

    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input) =>
        EnumerateMatches(input, RightToLeft ? input.Length : 0);

    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, int startat) =>
        new ValueMatchEnumerator(this, input, startat);

    public ref struct ValueMatchEnumerator : IEnumerator<ValueMatch>
    {
        private readonly Regex _regex;
        private readonly int _start;
        private Search _search;
        private ValueMatch _current;
        private bool _hasMatched;

        internal ValueMatchEnumerator(Regex regex, ReadOnlySpan<char> text, int start)
        {
            _regex = regex;
            _search = new Search(regex, null, text, Needs.Bounds);
            _start = start;
        }

        public readonly ValueMatch Current => _current;

        object IEnumerator.Current => throw new NotSupportedException();

        public readonly ValueMatchEnumerator GetEnumerator() => this;

        public bool MoveNext()
        {
            _search.RestartClock();
            _search.Start = _current.Index;
            _search.End = _current.Index + _current.Length;
            if (!(_hasMatched ? _search.FindNext() : _regex.StartsWithin(_search.Text, _start) && _search.Find(_start)))
                return false;
            _current = new ValueMatch(_search.Start, _search.End - _search.Start);
            return _hasMatched = true;
        }

        void IEnumerator.Reset() => throw new NotSupportedException();
        void IDisposable.Dispose() { }
    }
}
