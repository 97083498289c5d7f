using System;
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

/// <summary>
/// The sums behind Sum and Average, taken in order and checked at each step. The sum's type is that of the terms, or else long for
/// int and double for float.
/// </summary>
internal static class Totals
{
    /// <summary>How many integers are added at a time with no check.</summary>
    private const int BlockLength = 1024;

    private const int FewTerms = 32;

    public static TSum Of<T, TSum>(IEnumerable<T> source, out long count) where TSum : IAdditionOperators<TSum, TSum, TSum>
    {
        if (!Sequences.TrySpan(source, out ReadOnlySpan<T> items))
            return OfEach<T, TSum>(source, out count);
        count = items.Length;
        if (Intrinsics.Same<T, int>() && Intrinsics.Same<TSum, long>())
            return Unsafe.BitCast<long, TSum>(Widened(items));
        if (Intrinsics.Same<T, int>() && items.Length <= FewTerms && Unsigned(items) is <= int.MaxValue and var sum)
            return Unsafe.BitCast<int, TSum>((int)sum);
        bool isInteger = Intrinsics.Same<T, int>() || Intrinsics.Same<T, long>();
        return isInteger && items.Length > FewTerms ? InBlocks<T, TSum>(items) : InOrder<T, TSum>(default, items);
    }

    public static TSum Of<TSource, T, TSum>(IEnumerable<TSource> source, Func<TSource, T> selector, out long count)
        where TSum : IAdditionOperators<TSum, TSum, TSum>
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(selector, nameof(selector));
        var sink = new Sinks.Projecting<TSource, T, Summing<T, TSum>>(selector, default);
        Push.Into(source, ref sink);
        count = sink.Next.Count;
        return sink.Next.Sum;
    }

    private static TSum OfEach<T, TSum>(IEnumerable<T> source, out long count) where TSum : IAdditionOperators<TSum, TSum, TSum>
    {
        var sink = new Summing<T, TSum>();
        Push.Into(source, ref sink);
        count = sink.Count;
        return sink.Sum;
    }

    private static TSum InOrder<T, TSum>(TSum sum, ReadOnlySpan<T> items) where TSum : IAdditionOperators<TSum, TSum, TSum>
    {
        foreach (T item in items)
            sum = checked(sum + Widen<T, TSum>(item));
        return sum;
    }

    /// <summary>If this fits an int, then no term was negative and no step overflowed.</summary>
    private static ulong Unsigned<T>(ReadOnlySpan<T> items)
    {
        ulong sum = 0;
        foreach (T item in items)
            sum += Unsafe.BitCast<T, uint>(item);
        return sum;
    }

    /// <summary>No span has enough ints to overflow a long.</summary>
    private static long Widened<T>(ReadOnlySpan<T> items)
    {
        long sum = 0;
        for (int i = 0; i < items.Length; i++)
            sum += Unsafe.BitCast<T, int>(items[i]);
        return sum;
    }

    /// <summary>A block is added with no check, in vectors. If its terms are large enough to overflow, it is added again.</summary>
    private static TSum InBlocks<T, TSum>(ReadOnlySpan<T> items) where TSum : IAdditionOperators<TSum, TSum, TSum>
    {
        TSum sum = default;
        while (!items.IsEmpty)
        {
            ReadOnlySpan<T> block = items.Slice(0, Math.Min(items.Length, BlockLength));
            items = items.Slice(block.Length);
            long before = Widen<TSum, long>(sum);
            long added = Wrapping(block, out long magnitudes);
            long room = (Intrinsics.Same<T, int>() ? int.MaxValue : long.MaxValue) - (before ^ (before >> 63));
            bool isSafe = magnitudes < room / block.Length;
            sum = isSafe ? Enums.FromBits<TSum>((ulong)(before + added)) : InOrder(sum, block);
        }
        return sum;
    }

    /// <summary>No term's magnitude is more than one above `magnitudes`.</summary>
    private static long Wrapping<T>(ReadOnlySpan<T> items, out long magnitudes)
    {
        if (Intrinsics.Same<T, int>())
        {
            int narrowSum = 0, narrowBits = 0;
            for (int i = 0; i < items.Length; i++)
            {
                int term = Unsafe.BitCast<T, int>(items[i]);
                narrowSum += term;
                narrowBits |= term ^ (term >> 31);
            }
            magnitudes = narrowBits;
            return narrowSum;
        }
        long sum = 0, bits = 0;
        for (int i = 0; i < items.Length; i++)
        {
            long term = Unsafe.BitCast<T, long>(items[i]);
            sum += term;
            bits |= term ^ -(term >>> 63);
        }
        magnitudes = bits;
        return sum;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static TSum Widen<T, TSum>(T term)
    {
        if (Intrinsics.Same<T, TSum>())
            return Unsafe.BitCast<T, TSum>(term);
        if (Intrinsics.Same<T, int>())
            return Unsafe.BitCast<long, TSum>(Unsafe.BitCast<T, int>(term));
        return Unsafe.BitCast<double, TSum>(Unsafe.BitCast<T, float>(term));
    }

    private struct Summing<T, TSum> : ISink<T> where TSum : IAdditionOperators<TSum, TSum, TSum>
    {
        public TSum Sum;
        public long Count;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            Sum = checked(Sum + Widen<T, TSum>(item));
            Count++;
            return true;
        }
    }
}
