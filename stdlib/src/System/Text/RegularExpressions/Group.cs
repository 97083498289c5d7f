namespace System.Text.RegularExpressions;

public class Group : Capture
{
    /// <summary>Null for a match, which is its own only capture.</summary>
    internal readonly Match _match;

    /// <summary>Its index among the groups.</summary>
    internal readonly int _index;

    internal Group(string text, int start, int end, bool success, Match match, int index) : base(text, start, end)
    {
        Success = success;
        _match = match;
        _index = index;
    }

    public string Name => _match != null ? _match.Table.Names[_index] : _index == 0 ? "0" : "";

    public bool Success { get; }

    public CaptureCollection Captures => field ??= new CaptureCollection(this);

    /// <summary>What is given for a group that the pattern lacks.</summary>
    internal static Group Absent { get; } = new Group("", 0, 0, success: false, match: null, index: -1);

    public static Group Synchronized(Group inner) => inner ?? throw new ArgumentNullException(nameof(inner));
}
