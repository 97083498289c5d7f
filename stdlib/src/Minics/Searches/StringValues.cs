using System;
using System.Buffers;
using System.Collections.Generic;
using System.Numerics;

namespace Minics.Searches;

/// <summary>
/// Strings to find in text. A filter gives the places where one may start, and a hash of the characters that the filter
/// saw gives the strings to try there.
/// </summary>
internal sealed class StringValues : SearchValues<string>
{
    private readonly HashSet<string> _set;
    private readonly string[] _values;
    private readonly bool _ignoresCase;

    /// <summary>The length of the shortest.</summary>
    private readonly int _width = int.MaxValue;

    /// <summary>For each hash, and then for each value, one more than the index of the next value to try.</summary>
    private readonly int[] _first;
    private readonly int[] _next;

    private StringFilter _filter;

    public StringValues(ReadOnlySpan<string> values, bool ignoreCase) : base(null)
    {
        StringComparer comparer = ignoreCase ? StringComparer.OrdinalIgnoreCase : StringComparer.Ordinal;
        _ignoresCase = ignoreCase;
        _set = new HashSet<string>(comparer);
        foreach (string value in values)
        {
            ArgumentNullException.ThrowIfNull(value, nameof(values));
            _set.Add(value);
            _width = Math.Min(_width, value.Length);
        }
        _values = [.. _set];
        // Strings that start alike share a group, which then allows fewer characters.
        Array.Sort(_values, comparer);
        _first = new int[BitOperations.RoundUpToPowerOf2(4 * (uint)_values.Length)];
        _next = new int[_values.Length];
        for (int i = 0; i < _values.Length && _width > 0; i++)
        {
            _filter.Add(_values[i], (int)((long)i * StringFilter.Groups / _values.Length), _width, ignoreCase);
            ref int first = ref _first[Hash(_values[i], 0)];
            _next[i] = first;
            first = i + 1;
        }
    }

    public int FindIn(ReadOnlySpan<char> text)
    {
        if (_values.Length == 0 || _width == 0)
            return _values.Length == 0 ? -1 : 0;
        if (_values.Length == 1)
            return Chars.IndexOf(text, _values[0], _ignoresCase);
        for (int from = 0; _filter.Find(text[from..], _width, out ulong candidates) is >= 0 and int found;)
        {
            for (int start = from + found; candidates != 0; candidates &= candidates - 1)
            {
                int place = start + BitOperations.TrailingZeroCount(candidates);
                if (IsOneAt(text, place))
                    return place;
                from = place + 1;
            }
        }
        return -1;
    }

    internal override bool Holds(string value) => value != null && _set.Contains(value);

    internal override int Find(ReadOnlySpan<string> items, Seek seek)
    {
        int step = (seek & Seek.Last) != 0 ? -1 : 1;
        for (int i = step < 0 ? items.Length - 1 : 0; (uint)i < (uint)items.Length; i += step)
        {
            if (Holds(items[i]) == ((seek & Seek.Except) == 0))
                return i;
        }
        return -1;
    }

    private bool IsOneAt(ReadOnlySpan<char> text, int place)
    {
        for (int next = _first[Hash(text, place)]; next != 0; next = _next[next - 1])
        {
            string value = _values[next - 1];
            if (value.Length > text.Length - place || Key(text[place + value.Length - 1]) != Key(value[^1]))
                continue;
            if (Chars.MatchesAt(text, place, value, _ignoresCase))
                return true;
        }
        return false;
    }

    private int Hash(ReadOnlySpan<char> text, int place)
    {
        const ulong GoldenRatio = 0x9E3779B97F4A7C15;
        ulong keys = Key(text[place]) | Key(text[place + _width / 2]) << 8 | Key(text[place + _width - 1]) << 16;
        return (int)(keys * GoldenRatio >> 32) & (_first.Length - 1);
    }

    /// <summary>A number that is the same for characters that match.</summary>
    private ulong Key(char c)
    {
        if (char.IsAscii(c) || !_ignoresCase)
            return c | 0x20u;
        return char.IsSurrogate(c) ? 0 : (uint)Cases.Fold(c);
    }
}
