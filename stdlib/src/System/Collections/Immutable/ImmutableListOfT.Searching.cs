using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableList<T>
{
    public bool Contains(T value) => IndexOf(value) >= 0;
    public int IndexOf(T value) => IndexOf(value, 0, Count, null);

    public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer)
    {
        ListSearch.CheckPart(index, count, Count);
        return Tree<T>.Find(_tree, index, index + count, isBackward: false, Matching(item, equalityComparer));
    }

    public int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer)
    {
        if (index < 0 || (uint)count > (uint)Count)
            Throw.OutOfRange(index < 0 ? nameof(index) : nameof(count));
        return ScanBack(index, count, Matching(item, equalityComparer));
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public T Find(Predicate<T> match) => FindIndex(match) is >= 0 and var index ? this[index] : default;
    public T FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and var index ? this[index] : default;

    public bool TrueForAll(Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match, nameof(match));
        return !Exists(item => !match(item));
    }

    public int FindIndex(Predicate<T> match) => FindIndex(0, Count, match);
    public int FindIndex(int startIndex, Predicate<T> match) =>
        startIndex <= Count
            ? FindIndex(startIndex, Count - startIndex, match)
            : throw new ArgumentOutOfRangeException(nameof(startIndex));

    public int FindIndex(int startIndex, int count, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match, nameof(match));
        ListSearch.CheckPart(startIndex, count, Count, nameof(startIndex));
        return Tree<T>.Find(_tree, startIndex, startIndex + count, isBackward: false, match);
    }

    public int FindLastIndex(Predicate<T> match) => FindLastIndex(Math.Max(Count - 1, 0), Count, match);

    public int FindLastIndex(int startIndex, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match, nameof(match));
        if (startIndex != 0 && (uint)startIndex >= (uint)Count)
            Throw.OutOfRange(nameof(startIndex));
        return FindLastIndex(startIndex, IsEmpty ? 0 : startIndex + 1, match);
    }

    public int FindLastIndex(int startIndex, int count, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match, nameof(match));
        if (startIndex < 0 || count < -1 || count > Count)
            Throw.OutOfRange(startIndex < 0 ? nameof(startIndex) : nameof(count));
        if (count > startIndex + 1L)
            Throw.OutOfRange(nameof(startIndex));
        return ScanBack(startIndex, count < 0 ? Math.Min(startIndex + 1, Count) : count, match);
    }

    public int BinarySearch(T item) => BinarySearch(item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, Count, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        ListSearch.CheckPart(index, count, Count);
        comparer ??= Comparer<T>.Default;
        int end = index + count;
        while (index < end)
        {
            int middle = index + (end - index) / 2;
            int order = comparer.Compare(item, this[middle]);
            if (order == 0)
                return middle;
            (index, end) = order < 0 ? (index, middle) : (middle + 1, end);
        }
        return ~index;
    }

    private static Predicate<T> Matching(T sought, IEqualityComparer<T> comparer) =>
        item => comparer?.Equals(sought, item) ?? Equality.Same(sought, item);

    /// <summary>
    /// From past the end, .NET searches the last elements, and still counts down from the index given.
    /// </summary>
    private int ScanBack(int index, int count, Predicate<T> match)
    {
        if (count > index + 1L)
            throw new ArgumentException();
        int start = Math.Min(index, Count - 1);
        int found = Tree<T>.Find(_tree, start + 1 - count, start + 1, isBackward: true, match);
        return found < 0 ? -1 : found + index - start;
    }
}
