using System;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>
/// The patterns that were parsed last. A hash code chooses a bucket of a few, newest first. Threads need no lock to
/// share it, since a race can only lose a pattern.
/// </summary>
internal static class PatternCache
{
    private const int Buckets = 64;
    private const int BucketSize = 4;

    private static Pattern[] s_patterns;

    [ThreadStatic]
    private static Pattern t_latest;

    public static Pattern Get(string source, RegexOptions options, bool hasTimeout) =>
        t_latest is { } latest && latest.Serves(source, options, hasTimeout)
            ? latest
            : t_latest = Look(source, options, hasTimeout);

    private static Pattern Look(string source, RegexOptions options, bool hasTimeout)
    {
        Pattern[] patterns = s_patterns ??= new Pattern[Buckets * BucketSize];
        int first = (int)((uint)(source.GetHashCode() + (int)options) % Buckets) * BucketSize;
        for (int i = first; i < first + BucketSize; i++)
        {
            if (patterns[i] is { } known && known.Serves(source, options, hasTimeout))
                return known;
        }
        var pattern = new Pattern(source, options, hasTimeout);
        for (int i = first + BucketSize - 1; i > first; i--)
            patterns[i] = patterns[i - 1];
        return patterns[first] = pattern;
    }
}
