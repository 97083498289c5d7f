using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

/// <summary>The sinks that several operators share.</summary>
internal static class Sinks
{
    public struct Filtering<T, TNext>(Func<T, bool> predicate, TNext next) : ISink<T> where TNext : struct, ISink<T>
    {
        public TNext Next = next;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item) => !predicate(item) || Next.Take(item);
    }

    public struct Projecting<T, TResult, TNext>(Func<T, TResult> selector, TNext next) : ISink<T>
        where TNext : struct, ISink<TResult>
    {
        public TNext Next = next;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item) => Next.Take(selector(item));
    }

    public struct Adding<T>(List<T> list) : ISink<T>
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            list.Add(item);
            return true;
        }
    }

    /// <summary>With no selector of values, they are the elements.</summary>
    public struct Entering<T, TKey, TValue>(Dictionary<TKey, TValue> dictionary, Func<T, TKey> keyOf, Func<T, TValue> valueOf)
        : ISink<T>
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            bool isOwnValue = Intrinsics.Same<T, TValue>() && valueOf == null;
            dictionary.Add(keyOf(item), isOwnValue ? Unsafe.As<T, TValue>(ref item) : valueOf(item));
            return true;
        }
    }

    /// <summary>Stops at the element with an index, and until then keeps the latest.</summary>
    public struct Reaching<T>(int index) : ISink<T>
    {
        public T Latest;
        public int Left = index;

        public bool Take(T item)
        {
            Latest = item;
            return Left-- > 0;
        }
    }

    /// <summary>Stops when it has stored so many, which is at least one.</summary>
    public struct Storing<T>(T[] array, int index, int count) : ISink<T>
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            array[index++] = item;
            return --count > 0;
        }
    }

    /// <summary>Stops at the first element that equals a value.</summary>
    public struct Seeking<T>(T value, IEqualityComparer<T> comparer) : ISink<T>
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item) => !(comparer == null ? Equality.Same(item, value) : comparer.Equals(item, value));
    }

    /// <summary>Stops at the first element for which a set gives the answer.</summary>
    public struct Testing<T>(ICollection<T> set, bool answer) : ISink<T>
    {
        public bool Take(T item) => set.Contains(item) != answer;
    }

    /// <summary>Passes over some elements, and stops after some more, of which there is at least one.</summary>
    public struct Windowing<T, TNext>(int skip, long limit, TNext next) : ISink<T> where TNext : struct, ISink<T>
    {
        public TNext Next = next;
        public bool NextGoesOn = true;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            if (skip > 0)
            {
                skip--;
                return true;
            }
            NextGoesOn = Next.Take(item);
            return NextGoesOn && --limit > 0;
        }
    }

    public struct Counting<T> : ISink<T>
    {
        public long Count;

        public bool Take(T item)
        {
            Count++;
            return true;
        }
    }

    /// <summary>Stops at the first element that passes.</summary>
    public struct Finding<T>(Func<T, bool> predicate) : ISink<T>
    {
        public T Found;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            if (!predicate(item))
                return true;
            Found = item;
            return false;
        }
    }

    /// <summary>Stops at the first element that fails.</summary>
    public readonly struct Requiring<T>(Func<T, bool> predicate) : ISink<T>
    {
        public bool Take(T item) => predicate(item);
    }

    public struct Folding<T, TTotal>(Func<TTotal, T, TTotal> fold, TTotal seed) : ISink<T>
    {
        public TTotal Total = seed;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            Total = fold(Total, item);
            return true;
        }
    }

    /// <summary>Folding, with the first element for its seed.</summary>
    public struct Reducing<T>(Func<T, T, T> fold) : ISink<T>
    {
        public T Total;
        public bool HasBegun;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(T item)
        {
            Total = HasBegun ? fold(Total, item) : item;
            HasBegun = true;
            return true;
        }
    }
}
