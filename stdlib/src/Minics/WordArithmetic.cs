using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// The arithmetic of BigInteger that is linear in the length, where converting for a native would cost more than the
/// work. Words are two's complement, least significant first. A result lasts until the thread's next call.
/// </summary>
internal static class WordArithmetic
{
    [ThreadStatic]
    private static uint[] t_result;

    public static Span<uint> Add(ReadOnlySpan<uint> left, ReadOnlySpan<uint> right, bool subtract)
    {
        Span<uint> sum = Room(Math.Max(left.Length, right.Length) + 1);
        uint flip = subtract ? uint.MaxValue : 0;
        ulong carry = flip & 1;
        int common = Math.Min(left.Length, right.Length) & ~1, i = 0;
        for (; i < common; i += 2)
        {
            ulong first = Pair(ref left._reference, i), second = Pair(ref right._reference, i) ^ (ulong)(int)flip;
            ulong partial = first + second, total = partial + carry;
            Pair(ref sum._reference, i) = total;
            carry = (partial < first ? 1UL : 0UL) | (total < partial ? 1UL : 0UL);
        }
        uint leftFill = Fill(left), rightFill = Fill(right);
        for (; i < sum.Length; i++, carry >>= 32)
        {
            carry += (ulong)(i < left.Length ? left[i] : leftFill) + ((i < right.Length ? right[i] : rightFill) ^ flip);
            sum[i] = (uint)carry;
        }
        return sum;
    }

    /// <summary>Neither factor is negative.</summary>
    public static Span<uint> Multiply(ReadOnlySpan<uint> words, ulong factor)
    {
        Span<uint> product = Room(words.Length + 3);
        ulong carry = 0;
        for (int i = 0; i < words.Length; i += 2)
        {
            ulong pair = i + 1 < words.Length ? Pair(ref words._reference, i) : words[i];
            ulong low = pair * factor + carry;
            carry = Intrinsics.MultiplyHigh(pair, factor) + (low < carry ? 1UL : 0UL);
            Pair(ref product._reference, i) = low;
        }
        product[^1] = 0;
        Pair(ref product._reference, (words.Length + 1) & ~1) = carry;
        return product;
    }

    /// <summary>The dividend is not negative.</summary>
    public static Span<uint> Divide(ReadOnlySpan<uint> words, uint divisor)
    {
        Span<uint> quotient = Room(words.Length);
        ulong reciprocal = ulong.MaxValue / divisor, rest = 0;
        for (int i = words.Length - 1; i >= 0; i--)
        {
            // The estimate is at most one too small.
            ulong part = rest << 32 | words[i], estimate = Intrinsics.MultiplyHigh(part, reciprocal);
            rest = part - estimate * divisor;
            ulong shortfall = rest >= divisor ? 1UL : 0UL;
            rest -= divisor & (0 - shortfall);
            quotient[i] = (uint)(estimate + shortfall);
        }
        return quotient;
    }

    /// <summary>The dividend is not negative.</summary>
    public static ulong Remainder(ReadOnlySpan<uint> words, ulong divisor)
    {
        ulong rest = words.Length % 2 == 0 ? 0 : words[^1] % divisor;
        for (int i = (words.Length & ~1) - 2; i >= 0; i -= 2)
            rest = BigIntegers.Remainder128(rest, Pair(ref words._reference, i), divisor);
        return rest;
    }

    /// <summary>What the words above the last would hold.</summary>
    public static uint Fill(ReadOnlySpan<uint> words) => (uint)((int)words[words.Length - 1] >> 31);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ref ulong Pair(ref uint words, int index) => ref Unsafe.As<uint, ulong>(ref Unsafe.Add(ref words, index));

    private static Span<uint> Room(int length)
    {
        if (t_result == null || t_result.Length < length)
            t_result = new uint[length + length / 2];
        return new Span<uint>(t_result, 0, length);
    }
}
