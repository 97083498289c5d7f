using System.Buffers;
using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    public static bool IsMatch(string input, string pattern) => IsMatch(input, pattern, RegexOptions.None);

    public static bool IsMatch(string input, string pattern, RegexOptions options) =>
        IsMatch(input, pattern, options, InfiniteMatchTimeout);

    public static bool IsMatch(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).IsMatch(input);

    public static Match Match(string input, string pattern) => Match(input, pattern, RegexOptions.None);

    public static Match Match(string input, string pattern, RegexOptions options) =>
        Match(input, pattern, options, InfiniteMatchTimeout);

    public static Match Match(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Match(input);

    public static MatchCollection Matches(string input, string pattern) => Matches(input, pattern, RegexOptions.None);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options) =>
        Matches(input, pattern, options, InfiniteMatchTimeout);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Matches(input);

    public static int Count(string input, string pattern) => Count(input, pattern, RegexOptions.None);

    public static int Count(string input, string pattern, RegexOptions options) =>
        Count(input, pattern, options, InfiniteMatchTimeout);

    public static int Count(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Count(input);

    public static string[] Split(string input, string pattern) => Split(input, pattern, RegexOptions.None);

    public static string[] Split(string input, string pattern, RegexOptions options) =>
        Split(input, pattern, options, InfiniteMatchTimeout);

    public static string[] Split(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Split(input);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern) => IsMatch(input, pattern, RegexOptions.None);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        IsMatch(input, pattern, options, InfiniteMatchTimeout);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).IsMatch(input);

    public static int Count(ReadOnlySpan<char> input, string pattern) => Count(input, pattern, RegexOptions.None);

    public static int Count(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Count(input, pattern, options, InfiniteMatchTimeout);

    public static int Count(ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Count(input);

    public static string Replace(string input, string pattern, string replacement) =>
        Replace(input, pattern, replacement, RegexOptions.None);

    public static string Replace(string input, string pattern, string replacement, RegexOptions options) =>
        Replace(input, pattern, replacement, options, InfiniteMatchTimeout);

    public static string Replace(string input, string pattern, string replacement, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Replace(input, replacement);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator) =>
        Replace(input, pattern, evaluator, RegexOptions.None);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator, RegexOptions options) =>
        Replace(input, pattern, evaluator, options, InfiniteMatchTimeout);

    public static string Replace(
        string input, string pattern, MatchEvaluator evaluator, RegexOptions options, TimeSpan matchTimeout) =>
        new Regex(pattern, options, matchTimeout).Replace(input, evaluator);

    public static string Escape(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        int first = str.AsSpan().IndexOfAny(Metacharacters);
        return first < 0 ? str : Escape(str, first);
    }

    public static string Unescape(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        return str.Contains('\\') ? new PatternReader(str, RegexOptions.None).Unescaped() : str;
    }

    private static SearchValues<char> Metacharacters => field ??= SearchValues.Create("\n\r\t\f\\*+?|{[()^$.# ");

    private static string Escape(ReadOnlySpan<char> rest, int next)
    {
        var result = new TextBuffer(stackalloc char[UsualResultSize]);
        for (; next >= 0; next = rest.IndexOfAny(Metacharacters))
        {
            result.Append(rest[..next]);
            result.Append('\\');
            result.Append(rest[next] switch { '\n' => 'n', '\r' => 'r', '\t' => 't', '\f' => 'f', var c => c });
            rest = rest[(next + 1)..];
        }
        return string.Concat(result.Text, rest);
    }
}
