using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Cuts a string at characters of a set, or at strings.</summary>
internal static class Splitter
{
    public static string[] Split(string text, ReadOnlySpan<char> set, string[] separators, int count, StringSplitOptions options)
    {
        if ((uint)options > (uint)(StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries))
            Throw.BadFlags(nameof(options));
        if (count == int.MaxValue && set.Length == 1 && options <= StringSplitOptions.RemoveEmptyEntries)
            return SplitAll(text, set[0], options == StringSplitOptions.RemoveEmptyEntries);
        return SplitSome(text, set, separators, count, options);
    }

    /// <summary>The commonest case: one separator, no limit and no trimming.</summary>
    private static string[] SplitAll(string text, char separator, bool dropEmpty)
    {
        int count = dropEmpty ? 0 : 1, found = 0, start = 0;
        bool wasSeparator = true;
        for (int i = 0; i < text.Length; i++)
        {
            bool isSeparator = text[i] == separator;
            count += (dropEmpty ? wasSeparator & !isSeparator : isSeparator) ? 1 : 0;
            wasSeparator = isSeparator;
        }
        var parts = new string[count];
        while (found < parts.Length)
        {
            int end = start;
            while ((uint)end < (uint)text.Length && text[end] != separator)
                end++;
            if (end > start || !dropEmpty)
                parts[found++] = string.FromChars(ref Unsafe.Add(ref text._firstChar, start), end - start);
            start = end + 1;
        }
        return parts;
    }

    private static string[] SplitSome(
        string text, ReadOnlySpan<char> set, string[] separators, int count, StringSplitOptions options)
    {
        if (count < 0)
            ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        int most = 1, width = 0;
        for (int at = 0; most < count && (at = Next(text, at + width, set, separators, out width)) >= 0;)
            most++;
        var parts = new string[Math.Min(most, count)];
        int found = 0, start = 0;
        bool dropEmpty = (options & StringSplitOptions.RemoveEmptyEntries) != 0;
        bool trim = (options & StringSplitOptions.TrimEntries) != 0;
        while (found < parts.Length)
        {
            int end = Next(text, start, set, separators, out width);
            string part = Part(text, start, end, trim);
            bool dropped = dropEmpty && part.Length == 0;
            if (end >= 0 && found == count - 1 && (!dropped || count == 1))
            {
                end = -1;
                part = Part(text, start, end, trim);
                dropped = dropEmpty && part.Length == 0;
            }
            if (!dropped)
                parts[found++] = part;
            if (end < 0)
                break;
            start = end + width;
        }
        return found == parts.Length ? parts : Blocks.Resized(parts, found, found);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static string Part(string text, int start, int end, bool trim)
    {
        string part = text.Substring(start, (end < 0 ? text.Length : end) - start);
        return trim ? part.Trim() : part;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Next(string text, int start, ReadOnlySpan<char> set, string[] separators, out int width)
    {
        if (separators != null)
            return NextString(text, start, separators, out width);
        width = 1;
        for (int i = start; i < text.Length; i++)
        {
            if (Chars.IsIn(text[i], set))
                return i;
        }
        return -1;
    }

    private static int NextString(string text, int start, string[] separators, out int width)
    {
        for (int i = start; i < text.Length; i++)
        {
            foreach (string separator in separators)
            {
                if (!string.IsNullOrEmpty(separator) && text[i] == separator[0] && Chars.MatchesAt(text, i, separator, false))
                {
                    width = separator.Length;
                    return i;
                }
            }
        }
        width = 0;
        return -1;
    }
}
