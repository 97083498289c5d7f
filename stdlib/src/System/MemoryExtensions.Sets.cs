using System.Buffers;
using System.Collections.Generic;
using Minics;

namespace System;

/// <summary>Searches for any of several values.</summary>
public static partial class MemoryExtensions
{
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        IndexOfAny(span, values) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        IndexOfAny(span, values) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
        IndexOfAny(span, values, comparer) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        IndexOfAny(span, value0, value1) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
        IndexOfAny(span, value0, value1, comparer) >= 0;

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        IndexOfAny(span, value0, value1, value2) >= 0;

    public static bool ContainsAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            IndexOfAny(span, value0, value1, value2, comparer) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        IndexOfAnyExcept(span, values) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        IndexOfAnyExcept(span, values) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        IndexOfAnyExcept(span, value) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
            IndexOfAnyExcept(span, values, comparer) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        IndexOfAnyExcept(span, value, comparer) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        IndexOfAnyExcept(span, value0, value1) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
            IndexOfAnyExcept(span, value0, value1, comparer) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        IndexOfAnyExcept(span, value0, value1, value2) >= 0;

    public static bool ContainsAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            IndexOfAnyExcept(span, value0, value1, value2, comparer) >= 0;

    public static bool ContainsAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => IndexOfAnyExceptInRange(span, lowInclusive, highInclusive) >= 0;

    public static bool ContainsAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => IndexOfAnyInRange(span, lowInclusive, highInclusive) >= 0;

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        FindAny(span, values, null, isMember: true, fromEnd: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        FindAny(span, Members(values), null, isMember: true, fromEnd: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
        FindAny(span, values, comparer, isMember: true, fromEnd: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        FindAny(span, [value0, value1], null, isMember: true, fromEnd: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
        FindAny(span, [value0, value1], comparer, isMember: true, fromEnd: false);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        FindAny(span, [value0, value1, value2], null, isMember: true, fromEnd: false);

    public static int IndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            FindAny(span, [value0, value1, value2], comparer, isMember: true, fromEnd: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        FindAny(span, values, null, isMember: false, fromEnd: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        FindAny(span, Members(values), null, isMember: false, fromEnd: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        FindAny(span, [value], null, isMember: false, fromEnd: false);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
            FindAny(span, values, comparer, isMember: false, fromEnd: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        FindAny(span, [value], comparer, isMember: false, fromEnd: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        FindAny(span, [value0, value1], null, isMember: false, fromEnd: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
        FindAny(span, [value0, value1], comparer, isMember: false, fromEnd: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        FindAny(span, [value0, value1, value2], null, isMember: false, fromEnd: false);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            FindAny(span, [value0, value1, value2], comparer, isMember: false, fromEnd: false);

    public static int IndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindInRange(span, lowInclusive, highInclusive, isMember: false, fromEnd: false);

    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindInRange(span, lowInclusive, highInclusive, isMember: true, fromEnd: false);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        FindAny(span, values, null, isMember: true, fromEnd: true);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        FindAny(span, Members(values), null, isMember: true, fromEnd: true);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
            FindAny(span, values, comparer, isMember: true, fromEnd: true);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        FindAny(span, [value0, value1], null, isMember: true, fromEnd: true);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
        FindAny(span, [value0, value1], comparer, isMember: true, fromEnd: true);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        FindAny(span, [value0, value1, value2], null, isMember: true, fromEnd: true);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            FindAny(span, [value0, value1, value2], comparer, isMember: true, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        FindAny(span, values, null, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        FindAny(span, Members(values), null, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        FindAny(span, [value], null, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
            FindAny(span, values, comparer, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        FindAny(span, [value], comparer, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        FindAny(span, [value0, value1], null, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
            FindAny(span, [value0, value1], comparer, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        FindAny(span, [value0, value1, value2], null, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            FindAny(span, [value0, value1, value2], comparer, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindInRange(span, lowInclusive, highInclusive, isMember: false, fromEnd: true);

    public static int LastIndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindInRange(span, lowInclusive, highInclusive, isMember: true, fromEnd: true);

    public static int CountAny<T>(this ReadOnlySpan<T> span, params ReadOnlySpan<T> values) where T : IEquatable<T> =>
        CountAny(span, values, null);

    public static int CountAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        CountAny(span, Members(values), null);

    public static int CountAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null)
    {
        int count = 0;
        foreach (T item in span)
            count += Contains(values, item, comparer) ? 1 : 0;
        return count;
    }

    public static bool ContainsAny(this ReadOnlySpan<char> span, SearchValues<string> values) => IndexOfAny(span, values) >= 0;

    public static int IndexOfAny(this ReadOnlySpan<char> span, SearchValues<string> values)
    {
        uint first = uint.MaxValue;
        foreach (string value in Members(values))
            first = Math.Min(first, (uint)span.IndexOf(value, values._comparison));
        return (int)first;
    }

    private static ReadOnlySpan<T> Members<T>(SearchValues<T> values) where T : IEquatable<T> =>
        (values ?? throw new ArgumentNullException(nameof(values)))._values;

    /// <summary>A range of integers whose ends are reversed wraps round, as it does on .NET.</summary>
    private static bool IsInRange<T>(T item, T low, T high) where T : IComparable<T> =>
        Runs.IsPlain<T>() && low.CompareTo(high) > 0
            ? low.CompareTo(item) <= 0 || high.CompareTo(item) >= 0
            : low.CompareTo(item) <= 0 && high.CompareTo(item) >= 0;

    private static int FindInRange<T>(ReadOnlySpan<T> span, T low, T high, bool isMember, bool fromEnd) where T : IComparable<T>
    {
        if (low == null || high == null)
            Throw.Null(low == null ? "lowInclusive" : "highInclusive");
        for (int i = fromEnd ? span.Length - 1 : 0; (uint)i < (uint)span.Length; i += fromEnd ? -1 : 1)
        {
            if (IsInRange(span[i], low, high) == isMember)
                return i;
        }
        return -1;
    }

    private static int FindAny<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer, bool isMember, bool fromEnd)
    {
        for (int i = fromEnd ? span.Length - 1 : 0; (uint)i < (uint)span.Length; i += fromEnd ? -1 : 1)
        {
            if (Contains(values, span[i], comparer) == isMember)
                return i;
        }
        return -1;
    }
}
