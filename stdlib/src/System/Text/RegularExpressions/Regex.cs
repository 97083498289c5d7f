using System.Threading;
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

    internal readonly GroupTable _groups = new GroupTable();

    private readonly string _pattern;
    private readonly Program _program;

    /// <summary>What the pattern took from the current culture, or null.</summary>
    private readonly Casing _casing;

    /// <summary>A matcher that no search is using.</summary>
    private Matcher _spare;

    private Replacement _lastReplacement;

    public Regex(string pattern) : this(pattern, RegexOptions.None) { }
    public Regex(string pattern, RegexOptions options) : this(pattern, options, InfiniteMatchTimeout) { }

    public Regex(string pattern, RegexOptions options, TimeSpan matchTimeout)
    {
        ArgumentNullException.ThrowIfNull(pattern, nameof(pattern));
        if (!AreCompatible(options))
            Throw.OutOfRange(nameof(options));
        ValidateMatchTimeout(matchTimeout);
        _pattern = pattern;
        Options = options;
        MatchTimeout = matchTimeout;
        Node root = PatternParser.Parse(pattern, options, _groups, out _casing);
        if ((options & RegexOptions.NonBacktracking) != 0)
            LinearPatterns.Check(root);
        _program = new Program(root, _groups.Names.Count, RightToLeft ? -1 : 1);
    }

    public RegexOptions Options { get; }
    public TimeSpan MatchTimeout { get; }
    public bool RightToLeft => (Options & RegexOptions.RightToLeft) != 0;

    public string[] GetGroupNames() => _groups.Names.ToArray();
    public int[] GetGroupNumbers() => _groups.Numbers.ToArray();
    public string GroupNameFromNumber(int i) => _groups.IndexOf(i) is >= 0 and var index ? _groups.Names[index] : "";
    public int GroupNumberFromName(string name) => IndexOfGroup(name) is >= 0 and var at ? _groups.Numbers[at] : -1;

    public bool IsMatch(string input) => IsMatch(input, StartOf(input));
    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input.ToString());
    public bool IsMatch(ReadOnlySpan<char> input, int startat) =>
        StartsWithin(input, startat) && IsMatch(input.ToString(), startat);

    public bool IsMatch(string input, int startat)
    {
        CheckStart(input, startat);
        Matcher matcher = Borrow();
        bool isFound = matcher.Search(input, 0, input.Length, startat);
        Return(matcher);
        return isFound;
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
        return Find(input, beginning, beginning + length, start);
    }

    public MatchCollection Matches(string input) => Matches(input, StartOf(input));

    public MatchCollection Matches(string input, int startat)
    {
        CheckStart(input, startat);
        return new MatchCollection(() => Match(input, startat));
    }

    public int Count(string input) => CountFrom(input, StartOf(input));
    public int Count(ReadOnlySpan<char> input) => Count(input.ToString());
    public int Count(ReadOnlySpan<char> input, int startat) =>
        StartsWithin(input, startat) ? CountFrom(input.ToString(), startat) : 0;

    public override string ToString() => _pattern;

    protected internal static void ValidateMatchTimeout(TimeSpan matchTimeout)
    {
        if (matchTimeout.Ticks is <= 0 or > LongestTimeout && matchTimeout != InfiniteMatchTimeout)
            Throw.OutOfRange(nameof(matchTimeout));
    }

    internal int IndexOfGroup(string name) => _groups.Find(name ?? throw new ArgumentNullException(nameof(name)));

    internal Match FindAfter(Match previous, int first, int end)
    {
        Matcher matcher = Borrow();
        bool isFound = matcher.SearchAfter(
            previous._text, first, end, previous.Index, previous.Index + previous.Length);
        Match match = isFound ? new Match(this, matcher, previous._text, first, end) : RegularExpressions.Match.Empty;
        Return(matcher);
        return match;
    }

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

    private int StartOf(string input) => RightToLeft && input != null ? input.Length : 0;

    /// <summary>Threads and evaluators may search at once. A search that throws does not return its matcher.</summary>
    private Matcher Borrow() => Interlocked.Exchange(ref _spare, null) ?? new Matcher(_program, this);

    private void Return(Matcher matcher)
    {
        matcher.Forget();
        Volatile.Write(ref _spare, matcher);
    }

    private Match Find(string text, int first, int end, int position)
    {
        Matcher matcher = Borrow();
        bool isFound = matcher.Search(text, first, end, position);
        Match match = isFound ? new Match(this, matcher, text, first, end) : RegularExpressions.Match.Empty;
        Return(matcher);
        return match;
    }

    private int CountFrom(string input, int startat) => EachMatch(input, -1, startat, _ => { });

    /// <summary>Visits the first `count` matches, or all for -1. Gives how many there were.</summary>
    private int EachMatch(string input, int count, int startat, Action<Matcher> visit)
    {
        CheckStart(input, startat);
        Matcher matcher = Borrow();
        int found = 0;
        while (found != count && (found == 0 ? matcher.Search(input, 0, input.Length, startat) : matcher.SearchAgain()))
        {
            visit(matcher);
            found++;
        }
        Return(matcher);
        return found;
    }
}
