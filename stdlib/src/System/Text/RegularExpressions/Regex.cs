using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public partial class Regex : ISerializableOnDotNet
{
    private const int OptionBits = 11;

    private const RegexOptions ScriptOptions = RegexOptions.ECMAScript | RegexOptions.IgnoreCase
        | RegexOptions.Multiline | RegexOptions.Compiled | RegexOptions.CultureInvariant;

    private const long LongestTimeout = (int.MaxValue - 1) * TimeSpan.TicksPerMillisecond;

    public static readonly TimeSpan InfiniteMatchTimeout = new TimeSpan(-TimeSpan.TicksPerMillisecond);

    internal readonly Pattern _pattern;

    public Regex(string pattern) : this(pattern, RegexOptions.None) { }
    public Regex(string pattern, RegexOptions options) : this(pattern, options, InfiniteMatchTimeout) { }

    public Regex(string pattern, RegexOptions options, TimeSpan matchTimeout)
    {
        ArgumentNullException.ThrowIfNull(pattern, nameof(pattern));
        if (!AreCompatible(options))
            Throw.OutOfRange(nameof(options));
        ValidateMatchTimeout(matchTimeout);
        _pattern = PatternCache.Get(pattern, options, hasTimeout: matchTimeout.Ticks > 0);
        MatchTimeout = matchTimeout;
    }

    public RegexOptions Options => _pattern.Options;
    public TimeSpan MatchTimeout { get; }
    public bool RightToLeft => _pattern.Step < 0;

    private GroupTable Groups => _pattern.Groups;

    public string[] GetGroupNames() => Groups.Names.ToArray();
    public int[] GetGroupNumbers() => Groups.Numbers.ToArray();
    public string GroupNameFromNumber(int i) => Groups.IndexOf(i) is >= 0 and var index ? Groups.Names[index] : "";
    public int GroupNumberFromName(string name) => IndexOfGroup(name) is >= 0 and var at ? Groups.Numbers[at] : -1;

    public bool IsMatch(string input) => IsMatch(input, StartOf(input));
    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input, StartOf(input));

    public bool IsMatch(ReadOnlySpan<char> input, int startat) =>
        StartsWithin(input, startat) && new Search(this, null, input, Needs.Existence).Find(startat);

    public bool IsMatch(string input, int startat)
    {
        CheckStart(input, startat);
        return new Search(this, input, input, Needs.Existence).Find(startat);
    }

    public Match Match(string input) => Match(input, StartOf(input));

    public Match Match(string input, int startat)
    {
        CheckStart(input, startat);
        return Find(input, 0, input.Length, startat);
    }

    public Match Match(string input, int beginning, int length)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        int start = RightToLeft ? beginning + length : beginning;
        CheckStart(input, start);
        if ((uint)length > (uint)input.Length)
            throw new ArgumentOutOfRangeException(
                nameof(length), "Length cannot be less than 0 or exceed input length.");
        if ((uint)beginning > (uint)(input.Length - length))
            Throw.OutOfRange(nameof(start));
        return Find(input, beginning, length, start);
    }

    public MatchCollection Matches(string input) => Matches(input, StartOf(input));

    public MatchCollection Matches(string input, int startat)
    {
        CheckStart(input, startat);
        return new MatchCollection(this, input, startat);
    }

    public int Count(string input)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return CountFrom(input, input, StartOf(input));
    }

    public int Count(ReadOnlySpan<char> input) => Count(input, StartOf(input));

    public int Count(ReadOnlySpan<char> input, int startat) =>
        StartsWithin(input, startat) ? CountFrom(null, input, startat) : 0;

    public override string ToString() => _pattern.Source;

    protected internal static void ValidateMatchTimeout(TimeSpan matchTimeout)
    {
        if (matchTimeout.Ticks is <= 0 or > LongestTimeout && matchTimeout != InfiniteMatchTimeout)
            Throw.OutOfRange(nameof(matchTimeout));
    }

    internal int IndexOfGroup(string name) => Groups.Find(name ?? throw new ArgumentNullException(nameof(name)));

    private static bool AreCompatible(RegexOptions options)
    {
        const RegexOptions LinearBackwards = RegexOptions.NonBacktracking | RegexOptions.RightToLeft;
        if ((uint)options >> OptionBits != 0 || (options & LinearBackwards) == LinearBackwards)
            return false;
        return (options & RegexOptions.ECMAScript) == 0 || (options & ~ScriptOptions) == 0;
    }

    private static void CheckStart(string input, int startat)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        if ((uint)startat > (uint)input.Length)
            throw new ArgumentOutOfRangeException(
                nameof(startat), "Start index cannot be less than 0 or greater than input length.");
    }

    /// <summary>In a span, a search that starts past the end finds nothing.</summary>
    private bool StartsWithin(ReadOnlySpan<char> input, int startat) =>
        startat < 0 || (startat > input.Length && RightToLeft)
            ? throw new ArgumentOutOfRangeException()
            : startat <= input.Length;

    private int StartOf(ReadOnlySpan<char> input) => RightToLeft ? input.Length : 0;

    private Match Find(string text, int first, int length, int position)
    {
        var search = new Search(this, text, text.AsSpan(first, length), Needs.Groups);
        bool isFound = search.Find(position - first);
        return isFound ? new Match(this, ref search, text, first) : RegularExpressions.Match.Empty;
    }

    private int CountFrom(string input, ReadOnlySpan<char> text, int startat)
    {
        var search = new Search(this, input, text, Needs.Bounds);
        int count = 0;
        for (bool isFound = search.Find(startat); isFound; isFound = search.FindNext())
            count++;
        return count;
    }
}
