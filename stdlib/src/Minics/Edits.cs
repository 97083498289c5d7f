using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// The parts of a text that are to be replaced, in order. With all of them known, the result is made in one piece.
/// </summary>
internal ref struct Edits
{
    /// <summary>How many parts a caller makes room for on the stack.</summary>
    public const int Few = 8;

    private Span<Part> _parts;
    private int _count;
    private int _removed;

    public Edits(Span<Part> room) => _parts = room;

    /// <summary>Null if the text does not hold the old value, which is not empty.</summary>
    public static string Replace(
        ReadOnlySpan<char> text, ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue, bool ignoreCase)
    {
        var edits = new Edits(stackalloc Part[Few]);
        for (int from = 0; Chars.IndexOf(text.Slice(from), oldValue, ignoreCase) is >= 0 and int found;)
            from = edits.Add(from + found, oldValue.Length);
        return edits.Apply(text, newValue);
    }

    /// <summary>Gives the index after the part.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Add(int start, int length)
    {
        if (_count == _parts.Length)
            _parts = Grown(_parts);
        _parts[_count++] = new Part { Start = start, End = start + length };
        _removed += length;
        return start + length;
    }

    /// <summary>Null if there are no parts.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly string Apply(ReadOnlySpan<char> text, ReadOnlySpan<char> replacement) =>
        _count == 0 ? null : Replaced(text, _parts.Slice(0, _count), _removed, replacement);

    private static Part[] Grown(Span<Part> parts)
    {
        var larger = new Part[Blocks.Grown(parts.Length, parts.Length + 8 * Few)];
        parts.CopyTo(larger);
        return larger;
    }

    private static string Replaced(
        ReadOnlySpan<char> text, Span<Part> parts, int removed, ReadOnlySpan<char> replacement)
    {
        string result = string.Allocate(text.Length - removed + (long)parts.Length * replacement.Length);
        int from = 0;
        int at = 0;
        foreach (Part part in parts)
        {
            at = result.Put(at, text.Slice(from, part.Start - from));
            at = result.Put(at, replacement);
            from = part.End;
        }
        result.Put(at, text.Slice(from));
        return result;
    }

    public struct Part
    {
        public int Start;
        public int End;
    }
}
