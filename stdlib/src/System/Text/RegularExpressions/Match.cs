using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class Match : Group
{
    internal readonly Regex _regex;

    /// <summary>The cells of its CaptureTable, if the pattern has groups.</summary>
    private readonly int[] _cells;

    /// <summary>The part of the text that was searched.</summary>
    private readonly int _first;

    private readonly int _length;
    private GroupCollection _groups;

    /// <summary>The last match of a search in the part of a text that starts at `first`.</summary>
    internal Match(Regex regex, ref Search search, string text, int first)
        : base(text, first + search.Start, first + search.End, success: true, match: null, index: 0)
    {
        _regex = regex;
        _first = first;
        _length = search.Text.Length;
        if (search.Pattern.GroupCount > 1)
            _cells = search.Workspace.Captures.ToArray();
    }

    private Match() : base("", 0, 0, success: false, match: null, index: 0) { }

    public static Match Empty { get; } = new Match();

    public virtual GroupCollection Groups => _groups ??= new GroupCollection(this);

    internal GroupTable Table => _regex == null ? new GroupTable() : _regex._pattern.Groups;

    internal CaptureTable CaptureTable => new CaptureTable(_cells, _first);

    public static Match Synchronized(Match inner) => inner ?? throw new ArgumentNullException(nameof(inner));

    public Match NextMatch()
    {
        if (_regex == null)
            return this;
        var search = new Search(_regex, _text, _text.AsSpan(_first, _length), Needs.Groups);
        search.Start = Index - _first;
        search.End = search.Start + Length;
        return search.FindNext() ? new Match(_regex, ref search, _text, _first) : Empty;
    }

    public virtual string Result(string replacement)
    {
        ArgumentNullException.ThrowIfNull(replacement, nameof(replacement));
        if (_regex == null)
            throw new NotSupportedException("Result cannot be called on a failed Match.");
        var result = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        _regex._pattern.Parsed(replacement).AppendTo(ref result, _text, Index, Index + Length, CaptureTable);
        return result.ToString();
    }

    /// <summary>A new object for a group other than the first.</summary>
    internal Group MakeGroup(int index)
    {
        CaptureTable captures = CaptureTable;
        int entry = captures.Last(index);
        return entry == CaptureTable.None
            ? new Group(_text, 0, 0, success: false, this, index)
            : new Group(_text, captures.Start(entry), captures.End(entry), success: true, this, index);
    }
}
