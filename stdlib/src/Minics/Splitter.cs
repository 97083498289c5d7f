using System;
using System.Runtime.CompilerServices;
using Minics.Searches;

namespace Minics;

/// <summary>Cuts a string at characters of a set, or at strings.</summary>
internal static class Splitter
{
    /// <summary>The empty set stands for white space.</summary>
    public static string[] Split(string text, ReadOnlySpan<char> set, int count, StringSplitOptions options)
    {
        Check(count, options);
        if (set.IsEmpty)
            set = Chars.WhiteSpace;
        ref byte units = ref Unsafe.As<char, byte>(ref text._firstChar);
        int separators = set.Length == 1
            ? Bulk.Count(ref units, text._length, sizeof(char), set[0])
            : Bulk.CountAny(ref units, text._length, ref Bulk.Start(set), set.Length, sizeof(char));
        var parts = new Parts(text, separators < count ? separators + 1 : count, count, options);
        var finder = new CharFinder(text, set);
        for (int place; (place = finder.Next()) >= 0 && parts.TryCut(place, 1);) { }
        return parts.Finish();
    }

    public static string[] Split(string text, string separator, int count, StringSplitOptions options)
    {
        if (separator?.Length == 1)
            return Split(text, separator.AsSpan(), count, options);
        Check(count, options);
        var parts = new Parts(text, 0, count, options);
        while (!string.IsNullOrEmpty(separator))
        {
            int found = Chars.IndexOf(text.AsSpan(parts.Start), separator, ignoreCase: false);
            if (found < 0 || !parts.TryCut(parts.Start + found, separator.Length))
                break;
        }
        return parts.Finish();
    }

    /// <summary>Where several separators match, the first of them counts.</summary>
    public static string[] Split(string text, string[] separators, int count, StringSplitOptions options)
    {
        if (separators == null || separators.Length == 0)
            return Split(text, ReadOnlySpan<char>.Empty, count, options);
        if (separators.Length == 1)
            return Split(text, separators[0], count, options);
        Check(count, options);
        var firsts = new char[separators.Length];
        for (int i = 0; i < firsts.Length; i++)
            firsts[i] = separators[i]?._firstChar ?? default;
        var parts = new Parts(text, 0, count, options);
        var finder = new CharFinder(text, firsts);
        for (int place; (place = finder.Next()) >= 0;)
        {
            int width = place < parts.Start ? 0 : WidthAt(text, place, separators);
            if (width > 0 && !parts.TryCut(place, width))
                break;
        }
        return parts.Finish();
    }

    private static void Check(int count, StringSplitOptions options)
    {
        if ((uint)options > (uint)(StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries))
            Throw.BadFlags(nameof(options));
        if (count < 0)
            ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
    }

    /// <summary>The length of the separator at a place, or zero.</summary>
    private static int WidthAt(string text, int place, string[] separators)
    {
        foreach (string separator in separators)
        {
            if (!string.IsNullOrEmpty(separator) && Chars.MatchesAt(text, place, separator, ignoreCase: false))
                return separator.Length;
        }
        return 0;
    }

    /// <summary>The parts that have been cut off the start of a text.</summary>
    private struct Parts(string text, int capacity, int most, StringSplitOptions options)
    {
        private readonly bool _keepsEmpty = (options & StringSplitOptions.RemoveEmptyEntries) == 0;
        private string[] _parts = new string[capacity];
        private int _count;

        /// <summary>Where the rest of the text starts.</summary>
        public int Start;

        /// <summary>
        /// Cuts at a separator, unless the rest must be the last part. Parts that are dropped do not count.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool TryCut(int place, int width)
        {
            ReadOnlySpan<char> part = PartBefore(place);
            bool isKept = part.Length > 0 || _keepsEmpty;
            if (_count >= most - 1 && (isKept || most <= 1))
                return false;
            if (isKept)
                Add(string.FromChars(ref part._reference, part.Length));
            Start = place + width;
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public string[] Finish()
        {
            ReadOnlySpan<char> part = PartBefore(text._length);
            if (most > 0 && (part.Length > 0 || _keepsEmpty))
                Add(part.Length == text._length ? text : string.FromChars(ref part._reference, part.Length));
            return _count == _parts.Length ? _parts : Blocks.Resized(_parts, _count, _count);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private readonly ReadOnlySpan<char> PartBefore(int end)
        {
            var part = new ReadOnlySpan<char>(ref Unsafe.Add(ref text._firstChar, Start), end - Start);
            return (options & StringSplitOptions.TrimEntries) != 0 ? part.Trim() : part;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Add(string part)
        {
            if (_count == _parts.Length)
                _parts = Blocks.Resized(_parts, _count, Blocks.Grown(_count, _count + 1));
            _parts[_count++] = part;
        }
    }
}
