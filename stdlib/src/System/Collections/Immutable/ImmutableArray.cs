using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

public static class ImmutableArray
{
    private const int BuilderCapacity = 8;

    public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;
    public static ImmutableArray<T> Create<T>(T item) => Owning<T>([item]);
    public static ImmutableArray<T> Create<T>(T item1, T item2) => Owning<T>([item1, item2]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) => Owning<T>([item1, item2, item3]);

    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) =>
        Owning<T>([item1, item2, item3, item4]);

    public static ImmutableArray<T> Create<T>(params T[] items) => Create(new ReadOnlySpan<T>(items));
    public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) => Owning(items.ToArray());

    [OverloadResolutionPriority(-1)]
    public static ImmutableArray<T> Create<T>(Span<T> items) => Owning(items.ToArray());

    public static ImmutableArray<T> Create<T>(T[] items, int start, int length)
    {
        ArgumentNullException.ThrowIfNull(items, nameof(items));
        ListSearch.CheckRange(start, length, items.Length, nameof(start), nameof(length));
        return Create(new ReadOnlySpan<T>(items, start, length));
    }

    public static ImmutableArray<T> Create<T>(ImmutableArray<T> items, int start, int length) =>
        length == items.Length && start == 0 && length > 0 ? items : Create(items._items, start, length);

    public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items)
    {
        ArgumentNullException.ThrowIfNull(items, nameof(items));
        return items is IArrayHolder { Array: T[] shared } ? new ImmutableArray<T>(shared) : Owning(items.ToArray());
    }

    public static ImmutableArray<TResult> CreateRange<TSource, TResult>(
        ImmutableArray<TSource> items, Func<TSource, TResult> selector) =>
        CreateRange(items, 0, items.Length, selector);

    public static ImmutableArray<TResult> CreateRange<TSource, TResult>(
        ImmutableArray<TSource> items, int start, int length, Func<TSource, TResult> selector) =>
        CreateRange(Create(items, start, length).Select(selector));

    public static ImmutableArray<TResult> CreateRange<TSource, TArg, TResult>(
        ImmutableArray<TSource> items, Func<TSource, TArg, TResult> selector, TArg arg) =>
        CreateRange(items, 0, items.Length, selector, arg);

    public static ImmutableArray<TResult> CreateRange<TSource, TArg, TResult>(
        ImmutableArray<TSource> items, int start, int length, Func<TSource, TArg, TResult> selector, TArg arg) =>
        CreateRange<TSource, TResult>(items, start, length, selector == null ? null : item => selector(item, arg));

    public static ImmutableArray<T>.Builder CreateBuilder<T>() => CreateBuilder<T>(BuilderCapacity);
    public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) => new(new List<T>(initialCapacity));

    public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);

    [OverloadResolutionPriority(-1)]
    public static ImmutableArray<T> ToImmutableArray<T>(this Span<T> items) => Create((ReadOnlySpan<T>)items);

    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this IEnumerable<TSource> items) =>
        items is ImmutableArray<TSource> same ? same : CreateRange(items);

    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this ImmutableArray<TSource>.Builder builder) =>
        (builder ?? throw new ArgumentNullException(nameof(builder))).ToImmutable();

    public static int BinarySearch<T>(this ImmutableArray<T> array, T value) => Array.BinarySearch(array._items, value);

    public static int BinarySearch<T>(this ImmutableArray<T> array, T value, IComparer<T> comparer) =>
        Array.BinarySearch(array._items, value, comparer);

    public static int BinarySearch<T>(this ImmutableArray<T> array, int index, int length, T value) =>
        Array.BinarySearch(array._items, index, length, value);

    public static int BinarySearch<T>(
        this ImmutableArray<T> array, int index, int length, T value, IComparer<T> comparer) =>
        Array.BinarySearch(array._items, index, length, value, comparer);

    /// <summary>For an array that nothing else will see.</summary>
    internal static ImmutableArray<T> Owning<T>(T[] items) => items.Length == 0 ? ImmutableArray<T>.Empty : new(items);
}
