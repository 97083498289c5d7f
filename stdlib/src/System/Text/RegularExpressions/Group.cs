namespace System.Text.RegularExpressions;

public class Group : Capture
{
    internal static readonly Group Absent = new Group("", "", Array.Empty<int>());

    /// <summary>The start and the end of each capture.</summary>
    internal readonly int[] _bounds;

    internal Group(string text, string name, int[] bounds)
        : base(text, bounds.Length == 0 ? 0 : bounds[bounds.Length - 2], bounds.Length == 0 ? 0 : bounds[bounds.Length - 1])
    {
        Name = name;
        _bounds = bounds;
    }

    public string Name { get; }

    public bool Success => _bounds.Length > 0;

    public CaptureCollection Captures => field ??= new CaptureCollection(this);

    public static Group Synchronized(Group inner) => inner ?? throw new ArgumentNullException(nameof(inner));
}
