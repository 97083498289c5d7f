using System.Runtime.InteropServices;
using Minics;

namespace System.Numerics;

/// <summary>This part does the operations that do not fit in a long. It sees to signs and room, and natives do the rest.</summary>
public readonly partial struct BigInteger
{
    [Flags]
    private enum Wanted
    {
        Quotient = 1,
        Remainder = 2,
    }

    private static BigInteger Sum(BigInteger left, BigInteger right, bool subtracts)
    {
        ulong leftRoom = 0, rightRoom = 0;
        ReadOnlySpan<ulong> first = left.Magnitude(ref leftRoom);
        ReadOnlySpan<ulong> second = right.Magnitude(ref rightRoom);
        bool isLeftNegative = left._small < 0;
        bool haveOneSign = isLeftNegative == (right._small < 0 != subtracts);
        bool leftLeads = haveOneSign ? first.Length >= second.Length : CompareMagnitudes(first, second) >= 0;
        ReadOnlySpan<ulong> larger = leftLeads ? first : second;
        ReadOnlySpan<ulong> smaller = leftLeads ? second : first;
        var sum = new ulong[larger.Length + 1];
        if (haveOneSign)
            BigIntegers.Add(ref sum[0], sum.Length, ref larger._reference, larger.Length, ref smaller._reference, smaller.Length);
        else
            BigIntegers.Subtract(
                ref sum[0], sum.Length, ref larger._reference, larger.Length, ref smaller._reference, smaller.Length);
        return FromMagnitude(sum, haveOneSign || leftLeads ? isLeftNegative : !isLeftNegative);
    }

    private static BigInteger Product(BigInteger left, BigInteger right)
    {
        if (left.Length < right.Length)
            (left, right) = (right, left);
        ulong leftRoom = 0, rightRoom = 0;
        ReadOnlySpan<ulong> longer = left.Magnitude(ref leftRoom);
        ReadOnlySpan<ulong> shorter = right.Magnitude(ref rightRoom);
        ulong[] product = NewLimbs(longer.Length + shorter.Length);
        if (!BigIntegers.Multiply(
            ref product[0], product.Length, ref longer._reference, longer.Length, ref shorter._reference, shorter.Length))
            Faults.OutOfMemory();
        return FromMagnitude(product, (left._small ^ right._small) < 0);
    }

    /// <summary>The divisor is not zero.</summary>
    private static (BigInteger Quotient, BigInteger Remainder) Division(BigInteger left, BigInteger right, Wanted wanted)
    {
        if (left.Length < right.Length)
            return (Zero, left);
        if (right.IsOne)
            return (left, Zero);
        ulong leftRoom = 0, rightRoom = 0;
        ReadOnlySpan<ulong> dividend = left.Magnitude(ref leftRoom);
        ReadOnlySpan<ulong> divisor = right.Magnitude(ref rightRoom);
        ulong[] quotient = (wanted & Wanted.Quotient) != 0 ? new ulong[dividend.Length - divisor.Length + 1] : [];
        ref ulong digits = ref MemoryMarshal.GetArrayDataReference(quotient);
        BigInteger remainder;
        if (divisor.Length == 1)
        {
            ulong rest = BigIntegers.DivideByLimb(
                ref digits, quotient.Length, ref dividend._reference, dividend.Length, divisor[0]);
            remainder = FromLimb(rest, left._small < 0);
        }
        else
        {
            ulong[] rest = (wanted & Wanted.Remainder) != 0 ? new ulong[divisor.Length] : [];
            if (!BigIntegers.Divide(
                ref digits, quotient.Length, ref MemoryMarshal.GetArrayDataReference(rest), rest.Length,
                ref dividend._reference, dividend.Length, ref divisor._reference, divisor.Length))
                Faults.OutOfMemory();
            remainder = FromMagnitude(rest, left._small < 0);
        }
        return (FromMagnitude(quotient, (left._small ^ right._small) < 0), remainder);
    }

    private static BigInteger CommonDivisor(BigInteger left, BigInteger right)
    {
        if (left.IsZero || right.IsZero)
            return Abs(left.IsZero ? right : left);
        ulong leftRoom = 0, rightRoom = 0;
        ReadOnlySpan<ulong> first = left.Magnitude(ref leftRoom);
        ReadOnlySpan<ulong> second = right.Magnitude(ref rightRoom);
        bool leftLeads = CompareMagnitudes(first, second) >= 0;
        ReadOnlySpan<ulong> larger = leftLeads ? first : second;
        ReadOnlySpan<ulong> smaller = leftLeads ? second : first;
        var divisor = new ulong[smaller.Length];
        if (!BigIntegers.GreatestCommonDivisor(
            ref divisor[0], divisor.Length, ref larger._reference, larger.Length, ref smaller._reference, smaller.Length))
            Faults.OutOfMemory();
        return FromMagnitude(divisor, isNegative: false);
    }

    private static long SmallPow(long value, int exponent)
    {
        long power = 1;
        for (; exponent > 0; exponent >>= 1, value *= value)
            power *= (exponent & 1) != 0 ? value : 1;
        return power;
    }

    private static ulong SmallModPow(ulong value, long exponent, ulong modulus)
    {
        ulong result = 1 % modulus;
        for (; exponent > 0; exponent >>= 1, value = Times(value, value))
            result = (exponent & 1) != 0 ? Times(result, value) : result;
        return result;

        ulong Times(ulong left, ulong right) =>
            (left | right) <= uint.MaxValue
                ? left * right % modulus
                : BigIntegers.Remainder128(Intrinsics.MultiplyHigh(left, right), left * right, modulus);
    }

    /// <summary>Of the magnitudes.</summary>
    private static BigInteger ModularPower(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        ulong valueRoom = 0, exponentRoom = 0, modulusRoom = 0;
        ReadOnlySpan<ulong> limbs = value.Magnitude(ref valueRoom);
        ReadOnlySpan<ulong> power = exponent.Magnitude(ref exponentRoom);
        ReadOnlySpan<ulong> divisor = modulus.Magnitude(ref modulusRoom);
        return Take(BigIntegers.ModularPower(
            ref limbs._reference, limbs.Length, ref power._reference, power.Length, ref divisor._reference, divisor.Length));
    }

    private static BigInteger Bitwise(BigInteger left, char operation, BigInteger right)
    {
        if (operation == '&' && (left is { _limbs: null, _small: >= 0 } || right is { _limbs: null, _small: >= 0 }))
            return new BigInteger(left.LowBits & right.LowBits);
        int length = Math.Max(left.Length, right.Length) + 1;
        ulong[] result = left.TwosComplement(length);
        ReadOnlySpan<ulong> other = right._limbs != null && right._small > 0 ? right.Limbs : right.TwosComplement(length);
        if (operation == '&')
        {
            for (int i = 0; i < other.Length; i++)
                result[i] &= other[i];
            result.AsSpan(other.Length).Clear();
        }
        else if (operation == '|')
        {
            for (int i = 0; i < other.Length; i++)
                result[i] |= other[i];
        }
        else
        {
            for (int i = 0; i < other.Length; i++)
                result[i] ^= other[i];
        }
        return FromTwosComplement(result);
    }

    private BigInteger Shift(long left)
    {
        if (_limbs == null && (left <= 0 || IsZero))
            return new BigInteger(_small >> (int)Math.Min(Math.Abs(left), LimbBits - 1));
        if (_limbs == null && GetBitLength() + left < LimbBits)
            return new BigInteger(_small << (int)left);
        return left >= 0 ? ShiftLeft((ulong)left) : ShiftRight((ulong)-left);
    }

    private BigInteger ShiftLeft(ulong bits)
    {
        ulong room = 0;
        ReadOnlySpan<ulong> limbs = Magnitude(ref room);
        int gap = (int)(bits / LimbBits);
        ulong[] result = NewLimbs(gap + limbs.Length + 1);
        BigIntegers.ShiftLeft(ref result[gap], limbs.Length + 1, ref limbs._reference, limbs.Length, (int)(bits % LimbBits));
        return FromMagnitude(result, _small < 0);
    }

    /// <summary>Rounds down. The value is not small.</summary>
    private BigInteger ShiftRight(ulong bits)
    {
        if (bits / LimbBits >= (ulong)Length)
            return _small < 0 ? MinusOne : Zero;
        ReadOnlySpan<ulong> kept = Limbs.Slice((int)(bits / LimbBits));
        var result = new ulong[kept.Length];
        BigIntegers.ShiftRight(ref result[0], result.Length, ref kept._reference, kept.Length, (int)(bits % LimbBits));
        BigInteger truncated = FromMagnitude(result, _small < 0);
        return _small < 0 && (ulong)TrailingZeros < bits ? truncated - One : truncated;
    }
}
