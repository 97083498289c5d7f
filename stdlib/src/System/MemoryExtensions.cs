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

    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) => array.AsSpan(new Range(startIndex, Index.End));

    public static Span<T> AsSpan<T>(this T[] array, Range range)
    {
        ValueTuple<int, int> part = range.GetOffsetAndLength(array == null ? 0 : array.Length);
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

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>
    {
        for (int i = 0; i < span.Length; i++)
        {
            if (Contains(values, span[i]))
                return i;
        }
        return -1;
    }

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        IndexOfAny(span, new ReadOnlySpan<T>(new T[] { value0, value1 }));

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        IndexOfAny(span, new ReadOnlySpan<T>(new T[] { value0, value1, value2 }));

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>
    {
        for (int i = 0; i < span.Length; i++)
        {
            if (!Equality.Same(span[i], value))
                return i;
        }
        return -1;
    }

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>
    {
        for (int i = 0; i < span.Length; i++)
        {
            if (StartsWith(span.Slice(i), value) && !value.IsEmpty)
                return i;
        }
        return value.IsEmpty ? 0 : -1;
    }

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>
    {
        for (int i = span.Length - 1; i >= 0; i--)
        {
            if (Contains(values, span[i]))
                return i;
        }
        return -1;
    }

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        LastIndexOfAny(span, new ReadOnlySpan<T>(new T[] { value0, value1 }));

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        LastIndexOfAny(span, new ReadOnlySpan<T>(new T[] { value0, value1, value2 }));

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>
    {
        for (int i = span.Length - 1; i >= 0; i--)
        {
            if (!Equality.Same(span[i], value))
                return i;
        }
        return -1;
    }

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>
    {
        for (int i = span.Length - 1; i >= 0; i--)
        {
            if (StartsWith(span.Slice(i), value) && !value.IsEmpty)
                return i;
        }
        return value.IsEmpty ? span.Length : -1;
    }

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        IndexOfAny(span, values) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        IndexOfAnyExcept(span, value) >= 0;

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        span.Length >= value.Length && SequenceEqual(span.Slice(0, value.Length), value);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        span.Length >= value.Length && SequenceEqual(span.Slice(span.Length - value.Length), value);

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
        for (int i = 0; i < span.Length; i++)
        {
            if (!(comparer == null ? Equality.Same(span[i], other[i]) : comparer.Equals(span[i], other[i])))
                return false;
        }
        return true;
    }

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other)
    {
        int length = 0;
        while (length < span.Length && length < other.Length && Equality.Same(span[length], other[length]))
            length++;
        return length;
    }

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IComparable<T>
    {
        for (int i = 0; i < span.Length && i < other.Length; i++)
        {
            int order = Order.Compare(span[i], other[i]);
            if (order != 0)
                return order;
        }
        return span.Length - other.Length;
    }

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T> =>
        Sorting.Search(span, 0, default(T), Comparer<T>.Create((item, unused) => -Math.Sign(comparable.CompareTo(item))));

    public static void CopyTo<T>(this T[] source, Span<T> destination) => new ReadOnlySpan<T>(source).CopyTo(destination);

    public static void Reverse<T>(this Span<T> span)
    {
        for (int low = 0, high = span.Length - 1; low < high; low++, high--)
        {
            T item = span[low];
            span[low] = span[high];
            span[high] = item;
        }
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue) where T : IEquatable<T>
    {
        for (int i = 0; i < span.Length; i++)
        {
            if (Equality.Same(span[i], oldValue))
                span[i] = newValue;
        }
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);

    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) => Sorting.Sort(span, comparison);

    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T> =>
        Sorting.Sort(span, (IComparer<T>)comparer);

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items)
    {
        if (keys.Length != items.Length)
            throw new ArgumentException("Length of items must be same as length of keys.");
        Sorting.Sort(keys, items, null);
    }

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, new T[] { separator });

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, separator);

    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range> where T : IEquatable<T>
    {
        private readonly ReadOnlySpan<T> _source;
        private readonly ReadOnlySpan<T> _separator;
        private int _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        {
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
            int found = _separator.IsEmpty ? -1 : IndexOf(_source.Slice(_next), _separator);
            Current = new Range(_next, found < 0 ? _source.Length : _next + found);
            _next = found < 0 ? -1 : _next + found + _separator.Length;
            return true;
        }

        void IEnumerator.Reset() => throw new NotSupportedException();

        void IDisposable.Dispose() { }
    }

    public static Memory<T> AsMemory<T>(this T[] array) => array;

    public static Memory<T> AsMemory<T>(this T[] array, int start) => array.AsMemory().Slice(start);

    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new Memory<T>(array, start, length);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values) where T : IEquatable<T> =>
        IndexOfAny(span, new ReadOnlySpan<T>(values._values));

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values) where T : IEquatable<T> =>
        IndexOfAny(span, values) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        IndexOfAny(span, value0, value1) >= 0;

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>
    {
        for (int i = 0; i < span.Length; i++)
        {
            if (!Contains(values, span[i]))
                return i;
        }
        return -1;
    }

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        IndexOfAnyExcept(span, values) >= 0;

    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) where T : IComparable<T>
    {
        for (int i = 0; i < span.Length; i++)
        {
            if (span[i].CompareTo(lowInclusive) >= 0 && span[i].CompareTo(highInclusive) <= 0)
                return i;
        }
        return -1;
    }

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>
    {
        int count = 0;
        for (int at = IndexOf(span, value); at >= 0 && !value.IsEmpty; at = IndexOf(span, value))
        {
            span = span.Slice(at + value.Length);
            count++;
        }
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
}
