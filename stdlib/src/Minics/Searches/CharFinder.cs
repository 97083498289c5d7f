using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics.Searches;

/// <summary>
/// Gives each place in a text that has one of some characters, of which there is at least one. It marks a block at a
/// time, so places that lie close together cost no search each.
/// </summary>
internal ref struct CharFinder
{
    private const int Block = 64;

    private readonly ReadOnlySpan<char> _text;
    private readonly ReadOnlySpan<char> _set;
    private int _start = -Block;
    private ulong _marks;

    public CharFinder(ReadOnlySpan<char> text, ReadOnlySpan<char> set)
    {
        _text = text;
        _set = set;
    }

    /// <summary>The next place, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Next()
    {
        while (_marks == 0)
        {
            if (_start >= _text.Length - Block)
                return -1;
            _start += Block;
            ref char block = ref Unsafe.Add(ref _text._reference, _start);
            _marks = Bulk.MarkAny(ref block, _text.Length - _start, ref _set._reference, _set.Length);
        }
        int place = _start + BitOperations.TrailingZeroCount(_marks);
        _marks &= _marks - 1;
        return place;
    }
}
