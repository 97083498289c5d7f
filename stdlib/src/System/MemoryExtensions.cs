using System.Buffers;
using System.Collections;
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
        Searching.IndexOf(span, value) >= 0;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        if (comparer == null)
            return Searching.IndexOf(span, value);
        for (int i = 0; i < span.Length; i++)
        {
            if (comparer.Equals(span[i], value))
                return i;
        }
        return -1;
    }

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        IndexOf(span, value, comparer) >= 0;

    public static int Count<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>
    {
        int count = 0;
        foreach (T item in span)
        {
            if (Equality.Same(item, value))
                count++;
        }
        return count;
    }

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        Intrinsics.Same<T, char>() ? Chars.IndexOf(AsChars(span), AsChars(value), false) : IndexOf(span, value, null);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null)
    {
        for (int i = 0; i <= span.Length - value.Length; i++)
        {
            if (StartsWith(span.Slice(i), value, comparer))
                return i;
        }
        return -1;
    }

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        LastIndexOf(span, value, null);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        LastIndexOf(span, [value], comparer);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null)
    {
        int index = span.Length - value.Length;
        while (index >= 0 && !StartsWith(span.Slice(index), value, comparer))
            index--;
        return Math.Max(index, -1);
    }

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
        if (!Runs.IsPlain<T>() || comparer != null || span.Length < Runs.Long)
            return CommonPrefixLength(span, other, comparer) == span.Length;
        nint size = (nint)span.Length * Unsafe.SizeOf<T>();
        return Runs.AreSame(ref Unsafe.As<T, byte>(ref span._reference), ref Unsafe.As<T, byte>(ref other._reference), size);
    }

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        CommonPrefixLength(span, other, null);

    public static int CommonPrefixLength<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer)
    {
        int length = 0, most = Math.Min(span.Length, other.Length);
        while (length < most && (comparer?.Equals(span[length], other[length]) ?? Equality.Same(span[length], other[length])))
            length++;
        return length;
    }

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IComparable<T> =>
        Intrinsics.Same<T, char>() ? Chars.CompareOrdinal(AsChars(span), AsChars(other)) : SequenceCompareTo(span, other, null);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IComparer<T> comparer = null)
    {
        for (int i = 0; i < span.Length && i < other.Length; i++)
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

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, new T[] { separator });

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, separator);

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, params ReadOnlySpan<T> separators)
        where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, separators.ToArray(), isSet: true);

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, SearchValues<T> separators)
        where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, Members(separators), isSet: true);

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
        Count(span, [value], comparer);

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

    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range> where T : IEquatable<T>
    {
        private readonly ReadOnlySpan<T> _source;
        private readonly ReadOnlySpan<T> _separator;
        private readonly bool _isSet;
        private int _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> separator, bool isSet = false)
        {
            _isSet = isSet;
            _source = source;
            _separator = separator;
            _next = 0;
            Current = default(Range);
        }

        public Range Current { readonly get; private set; }

        public readonly ReadOnlySpan<T> Source => _source;

        object IEnumerator.Current => Current;

        public SpanSplitEnumerator<T> GetEnumerator() => this;

        public bool MoveNext()
        {
            if (_next < 0)
                return false;
            int found = _isSet ? IndexOfAny(_source.Slice(_next), _separator)
                : _separator.IsEmpty ? -1
                : IndexOf(_source.Slice(_next), _separator);
            Current = new Range(_next, found < 0 ? _source.Length : _next + found);
            _next = found < 0 ? -1 : _next + found + (_isSet ? 1 : _separator.Length);
            return true;
        }

        void IEnumerator.Reset() => throw new NotSupportedException();

        void IDisposable.Dispose() { }
    }
}
