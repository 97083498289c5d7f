using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class Match : Group, ICaptures
{
    internal readonly Regex _regex;

    /// <summary>For each group after the first, the start and the end of each capture.</summary>
    private readonly int[][] _captures = [];

    private readonly int _first;
    private readonly int _end;
    private GroupCollection _groups;

    internal Match(Regex regex, Matcher matcher, string text, int first, int end)
        : base(text, "0", [matcher.Start, matcher.End])
    {
        _regex = regex;
        _first = first;
        _end = end;
        if (regex._groups.Names.Count > 1)
            _captures = new int[regex._groups.Names.Count - 1][];
        for (int i = 0; i < _captures.Length; i++)
            _captures[i] = matcher.CapturesOf(i + 1);
    }

    private Match() : base("", "0", []) { }

    public static Match Empty { get; } = new Match();

    public virtual GroupCollection Groups => _groups ??= new GroupCollection(this);

    public static Match Synchronized(Match inner) => inner ?? throw new ArgumentNullException(nameof(inner));

    public Match NextMatch() => _regex == null ? this : _regex.FindAfter(this, _first, _end);

    public virtual string Result(string replacement)
    {
        ArgumentNullException.ThrowIfNull(replacement, nameof(replacement));
        if (_regex == null)
            throw new NotSupportedException("Result cannot be called on a failed Match.");
        var result = new StringBuilder();
        _regex.Parsed(replacement).AppendTo(result, _text, this);
        return result.ToString();
    }

    bool ICaptures.TryGetLast(int group, out int start, out int end)
    {
        int[] bounds = BoundsOf(group);
        start = bounds.Length == 0 ? 0 : bounds[^2];
        end = bounds.Length == 0 ? 0 : bounds[^1];
        return bounds.Length > 0;
    }

    internal int[] BoundsOf(int group) => group == 0 ? _bounds : _captures[group - 1];
}
