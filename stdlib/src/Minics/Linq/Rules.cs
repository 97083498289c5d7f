using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

/// <summary>The rules of the operators that <see cref="Stepping{TSource, TResult, TRule}"/> serves.</summary>
internal static class Rules
{
    /// <summary>A predicate with an index or without.</summary>
    public struct Test<T>(Func<T, bool> plain, Func<T, int, bool> indexed)
    {
        private int _index;

        public void Begin() => _index = -1;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Passes(T item) => plain != null ? plain(item) : indexed(item, checked(++_index));
    }

    /// <summary>Where and TakeWhile, which differ in what follows a failure.</summary>
    public struct Passing<T>(Test<T> test, Verdict otherwise) : IRule<T, T>
    {
        public void Begin() => test.Begin();

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Verdict Apply(T item, out T result)
        {
            result = item;
            return test.Passes(item) ? Verdict.Keep : otherwise;
        }
    }

    public struct Skipping<T>(Test<T> test) : IRule<T, T>
    {
        private bool _skips;

        public void Begin()
        {
            test.Begin();
            _skips = true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Verdict Apply(T item, out T result)
        {
            result = item;
            _skips = _skips && test.Passes(item);
            return _skips ? Verdict.Drop : Verdict.Keep;
        }
    }

    public struct Numbering<T, TResult>(Func<T, int, TResult> selector) : IRule<T, TResult>
    {
        private int _index;

        public void Begin() => _index = -1;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Verdict Apply(T item, out TResult result)
        {
            result = selector(item, checked(++_index));
            return Verdict.Keep;
        }
    }

    /// <summary>
    /// Keeps the first element with each key that is among some keys, or else that is not. With no selector, an element is its
    /// own key.
    /// </summary>
    public struct Matching<T, TKey>(IEnumerable<TKey> keys, Func<T, TKey> keyOf, IEqualityComparer<TKey> comparer, bool isAmong)
        : IRule<T, T>
    {
        private HashSet<TKey> _set;

        public void Begin() => _set = new HashSet<TKey>(keys, comparer);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Verdict Apply(T item, out T result)
        {
            result = item;
            bool isOwnKey = Intrinsics.Same<T, TKey>() && keyOf == null;
            TKey key = isOwnKey ? Unsafe.As<T, TKey>(ref item) : keyOf(item);
            bool isKept = isAmong ? _set.Remove(key) : _set.Add(key);
            return isKept ? Verdict.Keep : Verdict.Drop;
        }
    }
}
