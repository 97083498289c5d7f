namespace System.Text.RegularExpressions;

public partial class Regex
{
    public static ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, string pattern) =>
        EnumerateMatches(input, pattern, RegexOptions.None);

    public static ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options, InfiniteMatchTimeout).EnumerateMatches(input);

    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input) => new ValueMatchEnumerator(this, input.ToString());

    public ref struct ValueMatchEnumerator : IDisposable
    {
        private readonly Regex _regex;
        private readonly string _text;
        private Match _match;

        internal ValueMatchEnumerator(Regex regex, string text) => (_regex, _text) = (regex, text);

        public readonly ValueMatch Current => new ValueMatch(_match.Index, _match.Length);

        public readonly ValueMatchEnumerator GetEnumerator() => this;

        void IDisposable.Dispose() { }

        public bool MoveNext() => (_match = _match?.NextMatch() ?? _regex.Match(_text)).Success;
    }
}
