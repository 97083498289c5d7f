using System.Collections.Generic;
using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    public static readonly TimeSpan InfiniteMatchTimeout = new TimeSpan(-TimeSpan.TicksPerMillisecond);
    internal readonly GroupTable _groups = new GroupTable();
    private readonly string _pattern;
    private readonly Matcher _matcher;

    public Regex(string pattern) : this(pattern, RegexOptions.None) { }

    public Regex(string pattern, RegexOptions options) : this(pattern, options, InfiniteMatchTimeout) { }

    public Regex(string pattern, RegexOptions options, TimeSpan matchTimeout)
    {
        ArgumentNullException.ThrowIfNull(pattern, nameof(pattern));
        if (matchTimeout.Ticks <= 0 && matchTimeout != InfiniteMatchTimeout)
            Throw.OutOfRange(nameof(matchTimeout));
        _pattern = pattern;
        Options = options;
        MatchTimeout = matchTimeout;
        Node root = PatternParser.Parse(pattern, options, _groups);
        _matcher = new Matcher(new Program(root, _groups.Names.Count, RightToLeft ? -1 : 1), this);
    }

    public RegexOptions Options { get; }

    public TimeSpan MatchTimeout { get; }

    public bool RightToLeft => (Options & RegexOptions.RightToLeft) != 0;

    public string[] GetGroupNames() => _groups.Names.ToArray();

    public int[] GetGroupNumbers() => _groups.Numbers.ToArray();

    public string GroupNameFromNumber(int i) => _groups.Numbers.Contains(i) ? _groups.Names[_groups.Numbers.IndexOf(i)] : "";

    public int GroupNumberFromName(string name)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        int index = _groups.IndexOf(name);
        return index < 0 ? -1 : _groups.Numbers[index];
    }

    public bool IsMatch(string input) => IsMatch(input, StartOf(input));

    public bool IsMatch(string input, int startat) => _matcher.Search(input, 0, CheckedLength(input, startat), startat, startat);

    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input.ToString());

    public bool IsMatch(ReadOnlySpan<char> input, int startat) => IsMatch(input.ToString(), startat);

    public Match Match(string input) => Match(input, StartOf(input));

    public Match Match(string input, int startat) => Find(input, 0, CheckedLength(input, startat), startat, startat);

    public Match Match(string input, int beginning, int length)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        if ((uint)beginning > (uint)input.Length)
            Throw.OutOfRange(nameof(beginning));
        if ((uint)length > (uint)(input.Length - beginning))
            Throw.OutOfRange(nameof(length));
        int start = RightToLeft ? beginning + length : beginning;
        return Find(input, beginning, beginning + length, start, start);
    }

    public MatchCollection Matches(string input) => Matches(input, StartOf(input));

    public MatchCollection Matches(string input, int startat)
    {
        CheckedLength(input, startat);
        return new MatchCollection(() => Match(input, startat));
    }

    public int Count(string input) => Matches(input).Count;

    public int Count(ReadOnlySpan<char> input) => Count(input.ToString());

    public int Count(ReadOnlySpan<char> input, int startat) => Matches(input.ToString(), startat).Count;

    public string Replace(string input, string replacement) => Replace(input, replacement, -1);

    public string Replace(string input, string replacement, int count) => Replace(input, replacement, count, StartOf(input));

    public string Replace(string input, string replacement, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(replacement, nameof(replacement));
        return Replace(input, match => match.Result(replacement), count, startat);
    }

    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

    public string Replace(string input, MatchEvaluator evaluator, int count) => Replace(input, evaluator, count, StartOf(input));

    public string Replace(string input, MatchEvaluator evaluator, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(evaluator, nameof(evaluator));
        if (count < -1)
            throw new ArgumentOutOfRangeException(nameof(count), "Count cannot be less than -1.");
        return string.Concat(Cut(input, count, startat, (match, pieces) => pieces.Add(evaluator(match))));
    }

    public string[] Split(string input) => Split(input, 0);

    public string[] Split(string input, int count) => Split(input, count, StartOf(input));

    public string[] Split(string input, int count, int startat)
    {
        if (count < 0)
            throw new ArgumentOutOfRangeException(nameof(count), "Count cannot be less than -1.");
        return Cut(input, count - 1, startat, AddGroups);
    }

    public override string ToString() => _pattern;

    internal Match Find(string text, int first, int end, int searchStart, int position) =>
        _matcher.Search(text, first, end, searchStart, position)
            ? new Match(this, _matcher, text, first, end)
            : RegularExpressions.Match.Empty;

    private static int CheckedLength(string input, int startat)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return (uint)startat <= (uint)input.Length
            ? input.Length
            : throw new ArgumentOutOfRangeException(
                nameof(startat), "Start index cannot be less than 0 or greater than input length.");
    }

    private static void AddGroups(Match match, List<string> pieces)
    {
        for (int i = 1; i < match._groups.Length; i++)
        {
            if (match._groups[i].Success)
                pieces.Add(match._groups[i].Value);
        }
    }

    private int StartOf(string input) => RightToLeft && input != null ? input.Length : 0;

    /// <summary>The text around the first `count` matches (all, for -1), with whatever `between` adds in place of each.</summary>
    private string[] Cut(string input, int count, int startat, Action<Match, List<string>> between)
    {
        var pieces = new List<string>();
        int start = 0, end = CheckedLength(input, startat);
        for (
            Match match = null; count != 0
            && (match = match == null ? Match(input, startat) : match.NextMatch()).Success; count--)
        {
            int after = match.Index + match.Length;
            pieces.Add(RightToLeft ? input.Substring(after, end - after) : input.Substring(start, match.Index - start));
            between(match, pieces);
            if (RightToLeft)
                end = match.Index;
            else
                start = after;
        }
        pieces.Add(input.Substring(start, end - start));
        if (RightToLeft)
            pieces.Reverse();
        return pieces.ToArray();
    }
}
