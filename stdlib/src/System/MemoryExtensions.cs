using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

/// <summary>Operations on spans of any element. A Span reaches those that read through its conversion to ReadOnlySpan.</summary>
public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[] array) => new Span<T>(array);

    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);

    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new Span<T>(array, start, length);

    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) =>
        array.AsSpan(startIndex.GetOffset(LengthOf(array, startIndex.Equals(Index.Start))));

    public static Span<T> AsSpan<T>(this T[] array, Range range)
    {
        ValueTuple<int, int> part = range.GetOffsetAndLength(LengthOf(array, IsEmptyAtStart(range)));
        return new Span<T>(array, part.Item1, part.Item2);
    }

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => segment;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> => Searching.IndexOf(span, value);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Searching.LastIndexOf(span, value);

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Searching.Contains(span, value);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        if (comparer == null || Searching.ComparesBits(comparer))
            return Searching.IndexOf(span, value);
        for (int i = 0; i < span.Length; i++)
        {
            if (comparer.Equals(span[i], value))
                return i;
        }
        return -1;
    }

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        comparer == null ? Searching.Contains(span, value) : IndexOf(span, value, comparer) >= 0;

    public static int Count<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> => Searching.Count(span, value);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        Searching.FindSequence(span, value, null, fromEnd: false);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null) =>
        Searching.FindSequence(span, value, comparer, fromEnd: false);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        Searching.FindSequence(span, value, null, fromEnd: true);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        comparer == null ? Searching.LastIndexOf(span, value) : LastIndexOf(span, [value], comparer);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null) =>
        Searching.FindSequence(span, value, comparer, fromEnd: true);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        StartsWith(span, value, null);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        StartsWith(span, [value], comparer);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null) =>
        span.Length >= value.Length && SequenceEqual(span.Slice(0, value.Length), value, comparer);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        EndsWith(span, value, null);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        EndsWith(span, [value], comparer);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null) =>
        span.Length >= value.Length && SequenceEqual(span.Slice(span.Length - value.Length), value, comparer);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        !span.IsEmpty && Equality.Same(span[0], value);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        !span.IsEmpty && Equality.Same(span[span.Length - 1], value);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IEquatable<T> =>
        SequenceEqual(span, other, null);

    [OverloadResolutionPriority(-1)]
    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IEquatable<T> =>
        SequenceEqual((ReadOnlySpan<T>)span, other, null);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer = null)
    {
        if (span.Length != other.Length)
            return false;
        if (Searching.ComparesBits(comparer))
            return Bulk.AreSame(ref Bulk.Start(span), ref Bulk.Start(other), (nint)span.Length * Unsafe.SizeOf<T>());
        return Searching.CommonPrefix(span, other, comparer) == span.Length;
    }

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        Searching.CommonPrefix(span, other, null);

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) =>
        Searching.CommonPrefix(span, other, comparer);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IComparable<T> =>
        Intrinsics.Same<T, char>() ? Chars.CompareOrdinal(AsChars(span), AsChars(other)) : SequenceCompareTo(span, other, null);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IComparer<T> comparer = null)
    {
        int same = Runs.IsPlain<T>() && comparer == null ? Searching.CommonPrefix(span, other, null) : 0;
        for (int i = same; i < span.Length && i < other.Length; i++)
        {
            int order = comparer?.Compare(span[i], other[i]) ?? Order.Compare(span[i], other[i]);
            if (order != 0)
                return order;
        }
        return Intrinsics.Same<T, byte>() ? span.Length - other.Length : span.Length.CompareTo(other.Length);
    }

    public static int BinarySearch<T>(this ReadOnlySpan<T> span, IComparable<T> comparable) =>
        BinarySearch<T, IComparable<T>>(span, comparable);

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T>
    {
        if (comparable == null)
            Throw.Null(nameof(comparable));
        int low = 0;
        for (int high = span.Length - 1; low <= high;)
        {
            int middle = (int)((uint)(low + high) >> 1);
            int order = comparable.CompareTo(span[middle]);
            if (order == 0)
                return middle;
            (low, high) = order > 0 ? (middle + 1, high) : (low, middle - 1);
        }
        return ~low;
    }

    public static int BinarySearch<T, TComparer>(this ReadOnlySpan<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> =>
        comparer == null ? throw new ArgumentNullException(nameof(comparer)) : Sorting.Search(span, 0, value, comparer);

    public static void CopyTo<T>(this T[] source, Span<T> destination) => new ReadOnlySpan<T>(source).CopyTo(destination);

    public static void CopyTo<T>(this T[] source, Memory<T> destination) => source.CopyTo(destination.Span);

    public static void Reverse<T>(this Span<T> span)
    {
        if (Bulk.Reverses<T>(span.Length))
        {
            Bulk.Reverse(ref Bulk.Start<T>(span), span.Length, Unsafe.SizeOf<T>());
            return;
        }
        ref T first = ref span._reference;
        for (nint low = 0, high = span.Length - 1; low < high; low++, high--)
            (Unsafe.Add(ref first, low), Unsafe.Add(ref first, high)) = (Unsafe.Add(ref first, high), Unsafe.Add(ref first, low));
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue) where T : IEquatable<T> =>
        Replace(span, oldValue, newValue, null);

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue, IEqualityComparer<T> comparer = null) =>
        Replace(span, span, oldValue, newValue, comparer);

    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue)
        where T : IEquatable<T> =>
        Replace(source, destination, oldValue, newValue, null);

    public static void Replace<T>(
        this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue, IEqualityComparer<T> comparer = null)
    {
        if (destination.Length < source.Length)
            Throw.DestinationTooShort();
        if (source.Overlaps(destination) && !Unsafe.AreSame(in source._reference, in destination._reference))
            throw new ArgumentException("This operation is invalid on overlapping buffers.");
        if (Searching.ComparesBits(comparer))
        {
            Bulk.Replace(
                ref Bulk.Start(source), source.Length, ref Bulk.Start<T>(destination), source.Length,
                Enums.Bits(oldValue), Enums.Bits(newValue), Unsafe.SizeOf<T>());
            return;
        }
        for (int i = 0; i < source.Length; i++)
            destination[i] = comparer?.Equals(source[i], oldValue) ?? Equality.Same(source[i], oldValue) ? newValue : source[i];
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);

    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) => Sorting.Sort(span, comparison);

    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T> =>
        Sorting.Sort(span, (IComparer<T>)comparer);

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items) => Sort(keys, items, (IComparer<TKey>)null);

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items, Comparison<TKey> comparison) =>
        Sort(keys, items, Comparer<TKey>.Create(comparison));

    public static void Sort<TKey, TValue, TComparer>(this Span<TKey> keys, Span<TValue> items, TComparer comparer)
        where TComparer : IComparer<TKey>
    {
        if (keys.Length != items.Length)
            throw new ArgumentException("Length of items must be same as length of keys.");
        Sorting.Sort(keys, items, comparer);
    }

    public static Memory<T> AsMemory<T>(this T[] array) => array;

    public static Memory<T> AsMemory<T>(this T[] array, int start) =>
        array.AsMemory(start, (array?.Length ?? 0) - start);

    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new Memory<T>(array, start, length);

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment) => segment.Array.AsMemory(segment.Offset, segment.Count);

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start) =>
        segment.AsMemory(start, segment.Count - start);

    public static Memory<T> AsMemory<T>(this T[] array, Index startIndex) =>
        array.AsMemory(startIndex.GetOffset(LengthOf(array, startIndex.Equals(Index.Start))));

    public static Memory<T> AsMemory<T>(this T[] array, Range range)
    {
        (int start, int length) = range.GetOffsetAndLength(LengthOf(array, IsEmptyAtStart(range)));
        return array.AsMemory(start, length);
    }

    public static ReadOnlyMemory<char> AsMemory(this string text, Index startIndex)
    {
        int length = LengthOf(text, startIndex.Equals(Index.Start));
        int start = startIndex.GetOffset(length);
        return (uint)start <= (uint)length ? text.AsMemory(start) : throw new ArgumentOutOfRangeException();
    }

    public static ReadOnlyMemory<char> AsMemory(this string text, Range range)
    {
        (int start, int length) = range.GetOffsetAndLength(LengthOf(text, IsEmptyAtStart(range)));
        return text.AsMemory(start, length);
    }

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start, int length)
    {
        ListSearch.CheckRange(start, length, segment.Count, nameof(start), nameof(length));
        return segment.AsMemory().Slice(start, length);
    }

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Index startIndex) =>
        segment.AsSpan(startIndex.GetOffset(segment.Count));

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Range range)
    {
        (int start, int length) = range.GetOffsetAndLength(segment.Count);
        return segment.AsSpan(start, length);
    }

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start) =>
        segment.AsSpan(start, segment.Count - start);

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start, int length)
    {
        ListSearch.CheckRange(start, length, segment.Count, nameof(start), nameof(length));
        return segment.AsSpan().Slice(start, length);
    }

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        Count(span, value, null);

    public static int Count<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        Searching.CountAny(span, new ReadOnlySpan<T>(ref value, 1), comparer);

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null)
    {
        int count = 0;
        for (int at; !value.IsEmpty && (at = IndexOf(span, value, comparer)) >= 0; count++)
            span = span.Slice(at + value.Length);
        return count;
    }

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other)
    {
        nint distance = Unsafe.ByteOffset(in span._reference, in other._reference);
        return !span.IsEmpty && !other.IsEmpty
            && (
                distance >= 0
                    ? distance < (nint)span.Length * Unsafe.SizeOf<T>()
                    : -distance < (nint)other.Length * Unsafe.SizeOf<T>());
    }

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, out int elementOffset)
    {
        bool overlaps = Overlaps(span, other);
        elementOffset = overlaps ? (int)(Unsafe.ByteOffset(in span._reference, in other._reference) / Unsafe.SizeOf<T>()) : 0;
        return overlaps;
    }

    /// <summary>
    /// A null array or text stands for an empty one only where the caller asks for nothing from its start.
    /// </summary>
    private static int LengthOf(Array array, bool mayBeNull) =>
        array?.Length ?? (mayBeNull ? 0 : throw new ArgumentNullException(nameof(array)));

    private static int LengthOf(string text, bool mayBeNull) =>
        text?.Length ?? (mayBeNull ? 0 : throw new ArgumentNullException(nameof(text)));

    private static bool IsEmptyAtStart(Range range) => range.Equals(0..0);

    private static ReadOnlySpan<char> AsChars<T>(ReadOnlySpan<T> span) =>
        new ReadOnlySpan<char>(ref Unsafe.As<T, char>(ref span._reference), span.Length);
}
