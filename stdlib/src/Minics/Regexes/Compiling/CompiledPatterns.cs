using System.Text.RegularExpressions;
using System.Threading;
using Minics.Emit;

namespace Minics.Regexes;

/// <summary>
/// The code of the patterns that have been compiled. Code is never freed, so no pattern is compiled twice, and all
/// of them together have a budget. A pattern that does not fit stays with the interpreter.
/// </summary>
internal static class CompiledPatterns
{
    /// <summary>
    /// The bytes of code memory for each byte of the budget of IL. That leaves room for every tier of each pattern,
    /// and most of the memory for the program.
    /// </summary>
    private const int CapacityPerByte = 256;

    /// <summary>The optimiser would take too long over more IL than this.</summary>
    private const int LargestMethod = 192 << 10;

    private const int LongestSource = 16 << 10;
    private const int Buckets = 1024;

    private static readonly Entry[] s_buckets = new Entry[Buckets];
    private static long s_budget = DynamicCode.Capacity() / CapacityPerByte;

    /// <summary>The code of an equal pattern, or null.</summary>
    public static CompiledSearch Find(Pattern pattern)
    {
        for (Entry entry = BucketOf(pattern); entry != null; entry = entry.Next)
        {
            if (entry.Source == pattern.Source && entry.Options == pattern.Options
                && entry.HasTimeout == pattern.HasTimeout && entry.Casing == pattern.Casing)
                return entry.Code;
        }
        return null;
    }

    /// <summary>Null if there is no room for it.</summary>
    public static CompiledSearch Compile(Pattern pattern, SearchPlan plan)
    {
        if (Volatile.Read(ref s_budget) <= 0 || pattern.Source.Length > LongestSource)
            return null;
        var writer = new MatchWriter(pattern);
        new SearchCompiler(writer, plan, pattern.Step).Compile();
        int size = writer.IL.Length;
        if (size > LargestMethod || Interlocked.Add(ref s_budget, -size - pattern.Source.Length) < 0)
            return null;
        CompiledSearch code = writer.Finish();
        ref Entry bucket = ref BucketOf(pattern);
        bucket = new Entry(pattern, code, bucket);
        return code;
    }

    /// <summary>A race can only lose an entry.</summary>
    private static ref Entry BucketOf(Pattern pattern) => ref s_buckets[(uint)pattern.Source.GetHashCode() % Buckets];

    private sealed class Entry(Pattern pattern, CompiledSearch code, Entry next)
    {
        public readonly string Source = pattern.Source;
        public readonly RegexOptions Options = pattern.Options;
        public readonly bool HasTimeout = pattern.HasTimeout;
        public readonly Casing Casing = pattern.Casing;
        public readonly CompiledSearch Code = code;
        public readonly Entry Next = next;
    }
}
