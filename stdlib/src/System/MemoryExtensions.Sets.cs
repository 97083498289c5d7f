using System.Buffers;
using System.Collections.Generic;
using Minics;
using Minics.Searches;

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
        Searching.FindAny(span, values, null, Seek.First);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        Required(values).Find(span, Seek.First);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
        Searching.FindAny(span, values, comparer, Seek.First);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        Runs.IsPlain<T>()
            ? Searching.IndexOfAny(span, value0, value1, value1)
            : Searching.FindAny(span, [value0, value1], null, Seek.First);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
        Searching.FindAny(span, [value0, value1], comparer, Seek.First);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        Runs.IsPlain<T>()
            ? Searching.IndexOfAny(span, value0, value1, value2)
            : Searching.FindAny(span, [value0, value1, value2], null, Seek.First);

    public static int IndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            Searching.FindAny(span, [value0, value1, value2], comparer, Seek.First);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        Searching.FindAny(span, values, null, Seek.Except);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        Required(values).Find(span, Seek.Except);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Searching.FindAny(span, [value], null, Seek.Except);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
            Searching.FindAny(span, values, comparer, Seek.Except);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        Searching.FindAny(span, [value], comparer, Seek.Except);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        Searching.FindAny(span, [value0, value1], null, Seek.Except);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
        Searching.FindAny(span, [value0, value1], comparer, Seek.Except);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        Searching.FindAny(span, [value0, value1, value2], null, Seek.Except);

    public static int IndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            Searching.FindAny(span, [value0, value1, value2], comparer, Seek.Except);

    public static int IndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => Searching.FindInRange(span, lowInclusive, highInclusive, Seek.Except);

    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => Searching.FindInRange(span, lowInclusive, highInclusive, Seek.First);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        Searching.FindAny(span, values, null, Seek.Last);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        Required(values).Find(span, Seek.Last);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
            Searching.FindAny(span, values, comparer, Seek.Last);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        Searching.FindAny(span, [value0, value1], null, Seek.Last);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
        Searching.FindAny(span, [value0, value1], comparer, Seek.Last);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        Searching.FindAny(span, [value0, value1, value2], null, Seek.Last);

    public static int LastIndexOfAny<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            Searching.FindAny(span, [value0, value1, value2], comparer, Seek.Last);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        Searching.FindAny(span, values, null, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        Required(values).Find(span, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        Searching.FindAny(span, [value], null, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
            Searching.FindAny(span, values, comparer, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        Searching.FindAny(span, [value], comparer, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        Searching.FindAny(span, [value0, value1], null, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer = null) =>
            Searching.FindAny(span, [value0, value1], comparer, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T> =>
        Searching.FindAny(span, [value0, value1, value2], null, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExcept<T>(
        this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer = null) =>
            Searching.FindAny(span, [value0, value1, value2], comparer, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => Searching.FindInRange(span, lowInclusive, highInclusive, Seek.Last | Seek.Except);

    public static int LastIndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => Searching.FindInRange(span, lowInclusive, highInclusive, Seek.Last);

    public static int CountAny<T>(this ReadOnlySpan<T> span, params ReadOnlySpan<T> values) where T : IEquatable<T> =>
        CountAny(span, values, null);

    public static int CountAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T>
    {
        int count = 0;
        for (int at; (at = IndexOfAny(span, values)) >= 0; count++)
            span = span.Slice(at + 1);
        return count;
    }

    public static int CountAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer = null) =>
        Searching.CountAny(span, values, comparer);

    public static bool ContainsAny(this ReadOnlySpan<char> span, SearchValues<string> values) => IndexOfAny(span, values) >= 0;

    public static int IndexOfAny(this ReadOnlySpan<char> span, SearchValues<string> values) =>
        ((StringValues)Required(values)).FindIn(span);

    private static SearchValues<T> Required<T>(SearchValues<T> values) where T : IEquatable<T>
    {
        if (values == null)
            Throw.Null(nameof(values));
        return values;
    }
}
