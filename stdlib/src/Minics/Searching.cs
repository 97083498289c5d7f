using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The linear searches that arrays, lists and spans share.</summary>
internal static class Searching
{
    public static int IndexOf<T>(ReadOnlySpan<T> items, T value)
    {
        if (Runs.IsPlain<T>() && items.Length >= Runs.Long)
            return Runs.IndexOf(
                ref Unsafe.As<T, byte>(ref items._reference), items.Length, Unsafe.SizeOf<T>(), Enums.Bits(value));
        for (int i = 0; i < items.Length; i++)
        {
            if (Equality.Same(items[i], value))
                return i;
        }
        return -1;
    }

    public static int LastIndexOf<T>(ReadOnlySpan<T> items, T value)
    {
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
        return FindLast(items, startIndex, count, item => Equality.Same(item, value));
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
        if (items.IsEmpty ? startIndex != -1 : (uint)startIndex >= (uint)items.Length)
            throw Errors.IndexMustBeLess(nameof(startIndex));
        if ((uint)count > (uint)startIndex + 1)
            throw Errors.Count();
        for (int i = startIndex; i > startIndex - count; i--)
        {
            if (match(items[i]))
                return i;
        }
        return -1;
    }
}
