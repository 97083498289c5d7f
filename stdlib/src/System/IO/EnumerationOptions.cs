using Minics.IO;

namespace System.IO;

public class EnumerationOptions
{
    public EnumerationOptions() { }

    public bool RecurseSubdirectories { get; set; }

    public bool IgnoreInaccessible { get; set; } = true;

    public int BufferSize { get; set; }

    public FileAttributes AttributesToSkip { get; set; } = FileAttributes.Hidden | FileAttributes.System;

    public MatchType MatchType { get; set; }

    public MatchCasing MatchCasing { get; set; }

    public int MaxRecursionDepth
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            field = value;
        }
    } = int.MaxValue;

    public bool ReturnSpecialDirectories { get; set; }

    /// <summary>The options of the overloads that take none, which skip nothing.</summary>
    internal static EnumerationOptions From(SearchOption searchOption)
    {
        if (searchOption is not (SearchOption.TopDirectoryOnly or SearchOption.AllDirectories))
            throw StreamErrors.BadEnum(nameof(searchOption));
        return new EnumerationOptions
        {
            RecurseSubdirectories = searchOption == SearchOption.AllDirectories,
            IgnoreInaccessible = false,
            AttributesToSkip = FileAttributes.None,
            MatchType = MatchType.Win32,
        };
    }
}
