using System;
using System.Buffers;

namespace Minics.Searches;

/// <summary>Any bytes or characters.</summary>
internal sealed class ValueSet<T> : SearchValues<T> where T : IEquatable<T>
{
    /// <summary>Characters beyond a byte come in runs, so this many are tested after each that was not sought.</summary>
    private const int TestedInARow = 32;

    private readonly ulong[] _bits;
    private readonly bool _isExact;
    private ByteSet _members;
    private ByteSet _others;
    private ByteSet _lowBytes;

    /// <param name="bits">A bit for each of the values.</param>
    public ValueSet(ReadOnlySpan<T> values, ulong[] bits) : base(null)
    {
        _bits = bits;
        _isExact = ByteSet.Of(values, isExcept: false, out _members);
        ByteSet.Of(values, isExcept: true, out _others);
        if (!_isExact)
            _lowBytes = ByteSet.OfLowBytes(values);
    }

    internal override bool Holds(T value)
    {
        int bit = (int)Enums.Bits(value);
        return (uint)(bit >> 6) < (uint)_bits.Length && (_bits[bit >> 6] >> bit & 1) != 0;
    }

    internal override int Find(ReadOnlySpan<T> items, Seek seek)
    {
        if (!_isExact)
            return Confirmed(items, seek);
        return (seek & Seek.Except) != 0 ? _others.Find(items, seek) : _members.Find(items, seek);
    }

    /// <summary>A set of bytes takes all wide characters for one, so what it finds is only a candidate.</summary>
    private int Confirmed(ReadOnlySpan<T> items, Seek seek)
    {
        bool isMember = (seek & Seek.Except) == 0;
        int step = (seek & Seek.Last) != 0 ? -1 : 1;
        int start = 0;
        int end = items.Length;
        while (start < end)
        {
            ReadOnlySpan<T> rest = items[start..end];
            int found = isMember ? _members.Find(rest, ref _lowBytes, seek) : _others.Find(rest, seek);
            if (found < 0)
                break;
            int at = start + found;
            for (int tested = 0; tested < TestedInARow && (uint)at < (uint)items.Length; tested++, at += step)
            {
                if (Holds(items[at]) == isMember)
                    return at;
            }
            if (step > 0)
                start = at;
            else
                end = at + 1;
        }
        return -1;
    }
}
