using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics.Searches;

namespace Minics;

/// <summary>The linear searches that arrays, lists and spans share.</summary>
internal static class Searching
{
    /// <summary>Up to this many values, comparing items with each is as quick as looking them up in a set.</summary>
    public const int MostCompared = 3;

    /// <summary>A set is made only when so many items have been passed, since most searches end sooner.</summary>
    private const int ItemsBeforeSet = 256;

    public static int IndexOf<T>(ReadOnlySpan<T> items, T value)
    {
        if (Runs.IsPlain<T>())
            return Bulk.IndexOf(ref Bulk.Start(items), items.Length, Unsafe.SizeOf<T>(), Enums.Bits(value));
        for (int i = 0; i < items.Length; i++)
        {
            if (Equality.Same(items[i], value))
                return i;
        }
        return -1;
    }

    public static int LastIndexOf<T>(ReadOnlySpan<T> items, T value)
    {
        if (Runs.IsPlain<T>())
            return Bulk.LastIndexOf(ref Bulk.Start(items), items.Length, Unsafe.SizeOf<T>(), Enums.Bits(value));
        for (int i = items.Length - 1; i >= 0; i--)
        {
            if (Equality.Same(items[i], value))
                return i;
        }
        return -1;
    }

    public static int IndexOf<T>(Span<T> items, T value, int startIndex, int count)
    {
        Throw.IfBadSearchRange(startIndex, count, items.Length);
        int found = IndexOf<T>(items.Slice(startIndex, count), value);
        return found < 0 ? -1 : startIndex + found;
    }

    public static int LastIndexOf<T>(Span<T> items, T value, int startIndex, int count)
    {
        if (items.IsEmpty && startIndex == 0)
            startIndex = -1;
        CheckBackward(startIndex, count, items.Length);
        int start = startIndex + 1 - count;
        int found = LastIndexOf<T>(items.Slice(start, count), value);
        return found < 0 ? -1 : start + found;
    }

    public static int FindAny<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> values, IEqualityComparer<T> comparer, Seek seek)
    {
        if (!Runs.IsPlain<T>() || comparer != null || values.IsEmpty)
            return FindAnyOneByOne(items, values, comparer, seek);
        if (Unsafe.SizeOf<T>() <= 2 && values.Length > MostCompared && items.Length > 2 * ItemsBeforeSet)
            return FindAnyWithSet(items, values, seek);
        return FindAnyPlain(items, values, seek);
    }

    /// <summary>A range of integers whose ends are reversed wraps round, as it does on .NET.</summary>
    public static int FindInRange<T>(ReadOnlySpan<T> items, T low, T high, Seek seek) where T : IComparable<T>
    {
        if (Runs.IsPlain<T>() && !Intrinsics.Same<T, bool>())
            return Bulk.FindInRange(ref Bulk.Start(items), items.Length, Unsafe.SizeOf<T>(), Enums.Bits(low), Enums.Bits(high), seek);
        if (low == null || high == null)
            Throw.Null(low == null ? "lowInclusive" : "highInclusive");
        int step = (seek & Seek.Last) != 0 ? -1 : 1;
        for (int i = step < 0 ? items.Length - 1 : 0; (uint)i < (uint)items.Length; i += step)
        {
            if ((low.CompareTo(items[i]) <= 0 && high.CompareTo(items[i]) >= 0) == ((seek & Seek.Except) == 0))
                return i;
        }
        return -1;
    }

    public static int FindSequence<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> value, IEqualityComparer<T> comparer, bool fromEnd)
    {
        if (Runs.IsPlain<T>() && comparer == null && !value.IsEmpty)
            return Bulk.FindSequence(ref Bulk.Start(items), items.Length, ref Bulk.Start(value), value.Length, Unsafe.SizeOf<T>(), fromEnd);
        int last = items.Length - value.Length;
        for (int i = fromEnd ? last : 0; i >= 0 && i <= last; i += fromEnd ? -1 : 1)
        {
            if (items.Slice(i, value.Length).SequenceEqual(value, comparer))
                return i;
        }
        return -1;
    }

    public static int CountAny<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> values, IEqualityComparer<T> comparer)
    {
        if (Runs.IsPlain<T>() && comparer == null && !values.IsEmpty)
            return Bulk.CountAny(ref Bulk.Start(items), items.Length, ref Bulk.Start(values), values.Length, Unsafe.SizeOf<T>());
        int count = 0;
        foreach (T item in items)
            count += values.Contains(item, comparer) ? 1 : 0;
        return count;
    }

    /// <summary>How many items are equal at the start of two spans.</summary>
    public static int CommonPrefix<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right, IEqualityComparer<T> comparer)
    {
        int most = Math.Min(left.Length, right.Length);
        if (Runs.IsPlain<T>() && comparer == null)
        {
            nint bytes = Bulk.Mismatch(ref Bulk.Start(left), ref Bulk.Start(right), (nint)most * Unsafe.SizeOf<T>());
            return (int)((nuint)bytes / (uint)Unsafe.SizeOf<T>());
        }
        int length = 0;
        while (length < most && (comparer?.Equals(left[length], right[length]) ?? Equality.Same(left[length], right[length])))
            length++;
        return length;
    }

    public static int Find<T>(Span<T> items, int startIndex, int count, Predicate<T> match)
    {
        Throw.IfBadSearchRange(startIndex, count, items.Length);
        ArgumentNullException.ThrowIfNull(match, nameof(match));
        for (int i = startIndex; i < startIndex + count; i++)
        {
            if (match(items[i]))
                return i;
        }
        return -1;
    }

    public static int FindLast<T>(Span<T> items, int startIndex, int count, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match, nameof(match));
        CheckBackward(startIndex, count, items.Length);
        for (int i = startIndex; i > startIndex - count; i--)
        {
            if (match(items[i]))
                return i;
        }
        return -1;
    }

    private static void CheckBackward(int startIndex, int count, int length)
    {
        if (length == 0 ? startIndex != -1 : (uint)startIndex >= (uint)length)
            throw Errors.IndexMustBeLess(nameof(startIndex));
        if ((uint)count > (uint)startIndex + 1)
            throw Errors.Count();
    }

    private static int FindAnyPlain<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> values, Seek seek) =>
        Bulk.FindAny(ref Bulk.Start(items), items.Length, ref Bulk.Start(values), values.Length, Unsafe.SizeOf<T>(), seek);

    private static int FindAnyWithSet<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> values, Seek seek)
    {
        int start = (seek & Seek.Last) != 0 ? items.Length - ItemsBeforeSet : 0;
        int found = FindAnyPlain(items.Slice(start, ItemsBeforeSet), values, seek);
        if (found >= 0)
            return start + found;
        bool isExact = ByteSet.Of(values, (seek & Seek.Except) != 0, out ByteSet set);
        return isExact ? set.Find(items, seek) : FindAnyPlain(items, values, seek);
    }

    private static int FindAnyOneByOne<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> values, IEqualityComparer<T> comparer, Seek seek)
    {
        int step = (seek & Seek.Last) != 0 ? -1 : 1;
        for (int i = step < 0 ? items.Length - 1 : 0; (uint)i < (uint)items.Length; i += step)
        {
            if (values.Contains(items[i], comparer) == ((seek & Seek.Except) == 0))
                return i;
        }
        return -1;
    }
}
