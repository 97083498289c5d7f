using System.Runtime.CompilerServices;
using Minics;

namespace System.Numerics;

/// <summary>This part passes between values and their magnitudes.</summary>
public readonly partial struct BigInteger
{
    private const int LimbBits = 64;

    /// <summary>.NET's limit too: as many 32-bit words as a thirty-second of the longest array.</summary>
    private const int MostLimbs = 0x7FFFFFC7 / LimbBits;

    /// <summary>
    /// A result keeps the array that it was computed in, unless that is over twice its length and this many more.
    /// </summary>
    private const int MostSpareLimbs = 8;

    private ulong SmallMagnitude => (ulong)(_small < 0 ? -_small : _small);

    /// <summary>Only for a value that is not small.</summary>
    private ReadOnlySpan<ulong> Limbs => new ReadOnlySpan<ulong>(_limbs, 0, (int)SmallMagnitude);

    private int Length => _limbs == null ? 1 : (int)SmallMagnitude;

    private long MagnitudeBits =>
        (long)LimbBits * Length - BitOperations.LeadingZeroCount(_limbs == null ? SmallMagnitude : _limbs[Length - 1]);

    /// <summary>The top of the magnitude, from its highest set bit on.</summary>
    private ulong LeadingBits
    {
        get
        {
            ulong top = _limbs == null ? SmallMagnitude : _limbs[Length - 1];
            ulong next = Length > 1 ? _limbs[Length - 2] : 0;
            int zeros = BitOperations.LeadingZeroCount(top);
            return top << zeros | next >> 1 >> (LimbBits - 1 - zeros);
        }
    }

    /// <summary>Only for a value that is not zero.</summary>
    private long TrailingZeros
    {
        get
        {
            if (_limbs == null)
                return BitOperations.TrailingZeroCount(_small);
            int index = 0;
            while (_limbs[index] == 0)
                index++;
            return (long)LimbBits * index + BitOperations.TrailingZeroCount(_limbs[index]);
        }
    }

    private static bool BothSmall(BigInteger left, BigInteger right) => left._limbs == null && right._limbs == null;

    private static int CompareMagnitudes(ReadOnlySpan<ulong> left, ReadOnlySpan<ulong> right)
    {
        if (left.Length != right.Length)
            return left.Length < right.Length ? -1 : 1;
        int index = left.Length - 1;
        while (index > 0 && left[index] == right[index])
            index--;
        return left[index].CompareTo(right[index]);
    }

    /// <summary>For a result that may turn out two limbs shorter.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong[] NewLimbs(long length)
    {
        if (length > MostLimbs + 2)
            Faults.Overflow();
        return new ulong[(int)length];
    }

    private static BigInteger FromLimb(ulong magnitude, bool isNegative)
    {
        long value = isNegative ? -(long)magnitude : (long)magnitude;
        return value == 0 || value < 0 == isNegative ? new BigInteger(value) : new BigInteger(isNegative ? -1 : 1, [magnitude]);
    }

    /// <summary>The value takes the array over.</summary>
    private static BigInteger FromMagnitude(ulong[] limbs, bool isNegative)
    {
        int length = limbs.Length;
        while (length > 0 && limbs[length - 1] == 0)
            length--;
        if (length <= 1)
            return FromLimb(length == 0 ? 0 : limbs[0], isNegative);
        if (length > MostLimbs)
            Faults.Overflow();
        if (limbs.Length > 2 * length + MostSpareLimbs)
            limbs = Blocks.Resized(limbs, length, length);
        return new BigInteger(isNegative ? -length : length, limbs);
    }

    /// <summary>The value takes the array over.</summary>
    private static BigInteger FromTwosComplement(ulong[] limbs)
    {
        bool isNegative = (long)limbs[limbs.Length - 1] < 0;
        if (isNegative)
            NegateLimbs(limbs);
        return FromMagnitude(limbs, isNegative);
    }

    private static void NegateLimbs(ulong[] limbs)
    {
        int index = 0;
        while (index < limbs.Length - 1 && limbs[index] == 0)
            index++;
        limbs[index]--;
        for (; index < limbs.Length; index++)
            limbs[index] = ~limbs[index];
    }

    /// <summary>The result that a native has kept.</summary>
    private static BigInteger Take(int length)
    {
        if (length == BigIntegers.NoRoom)
            Faults.OutOfMemory();
        if (length == BigIntegers.TooLarge)
            Faults.Overflow();
        var limbs = new ulong[Math.Max(length, 1)];
        bool isNegative = BigIntegers.Take(ref limbs[0], limbs.Length);
        return FromMagnitude(limbs, isNegative);
    }

    /// <summary>That of a small value is put in `room`, so zero has one limb.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private ReadOnlySpan<ulong> Magnitude(ref ulong room)
    {
        room = SmallMagnitude;
        return _limbs == null ? new ReadOnlySpan<ulong>(in room) : Limbs;
    }

    /// <summary>At a length no less than the magnitude's. One limb more holds the sign too.</summary>
    private ulong[] TwosComplement(int length)
    {
        ulong room = 0;
        var limbs = new ulong[length];
        Magnitude(ref room).CopyTo(limbs);
        if (_small < 0)
            NegateLimbs(limbs);
        return limbs;
    }
}
