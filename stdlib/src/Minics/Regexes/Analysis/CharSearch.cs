using System;
using System.Buffers;
using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>
/// Searches a vector at a time for a character that a filter admits. Unless the filter lists its members, the search
/// stops at any character beyond ASCII.
/// </summary>
internal sealed class CharSearch
{
    /// <summary>How many characters a search can compare with, and so need no table.</summary>
    public const int Few = 3;

    private readonly char _first;
    private readonly char _second;
    private readonly char _third;
    private readonly SearchValues<char> _values;
    private readonly Way _way;

    public CharSearch(CharFilter filter)
    {
        string members = filter.Members;
        if (filter.IsListed && members.Length is > 0 and <= Few)
        {
            _way = members.Length == 1 ? Way.One : Way.Few;
            _first = members[0];
            _second = members[members.Length / 2];
            _third = members[^1];
            return;
        }
        _way = filter.IsListed ? Way.Members : Way.Strangers;
        _values = SearchValues.Create(filter.IsListed ? members : filter.AsciiStrangers);
    }

    private enum Way
    {
        One,
        Few,
        Members,
        Strangers,
    }

    /// <summary>
    /// How far it is from a position to the next such character in a direction, or else to the text's edge.
    /// </summary>
    public int DistanceFrom(ReadOnlySpan<char> text, int position, int step) => step > 0
        ? Advance(ref text._reference, position, text.Length) - position
        : position - Retreat(ref text._reference, position, 0);

    /// <summary>The first position up to a limit that is just before such a character, or else the limit.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Advance(ref char text, int position, int limit)
    {
        var rest = new ReadOnlySpan<char>(ref Unsafe.Add(ref text, position), limit - position);
        int index = _way == Way.One ? rest.IndexOf(_first)
            : _way == Way.Few ? rest.IndexOfAny(_first, _second, _third)
            : _way == Way.Members ? rest.IndexOfAny(_values)
            : rest.IndexOfAnyExcept(_values);
        return index < 0 ? limit : position + index;
    }

    /// <summary>The first position down to a limit that is just after such a character, or else the limit.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Retreat(ref char text, int position, int limit)
    {
        var rest = new ReadOnlySpan<char>(ref Unsafe.Add(ref text, limit), position - limit);
        int index = _way == Way.One ? rest.LastIndexOf(_first)
            : _way == Way.Few ? rest.LastIndexOfAny(_first, _second, _third)
            : _way == Way.Members ? rest.LastIndexOfAny(_values)
            : rest.LastIndexOfAnyExcept(_values);
        return limit + index + 1;
    }
}
