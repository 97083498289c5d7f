using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;
using Minics.Searches;

namespace System;

/// <summary>Cutting a span into ranges.</summary>
public static partial class MemoryExtensions
{
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, separator);

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, separator, isSet: false);

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, params ReadOnlySpan<T> separators)
        where T : IEquatable<T>
    {
        T[] set = Intrinsics.Same<T, char>() && separators.IsEmpty
            ? Unsafe.As<T[]>(Chars.WhiteSpace.ToCharArray())
            : separators.ToArray();
        return new SpanSplitEnumerator<T>(source, set, isSet: true);
    }

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, SearchValues<T> separators)
        where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, separators);

    public static int Split(
        this ReadOnlySpan<char> source, Span<Range> destination, char separator,
        StringSplitOptions options = StringSplitOptions.None) =>
        SplitInto(source, destination, [separator], isSet: true, options);

    public static int Split(
        this ReadOnlySpan<char> source,
        Span<Range> destination,
        ReadOnlySpan<char> separator,
        StringSplitOptions options = StringSplitOptions.None) =>
        SplitInto(source, destination, separator, isSet: separator.IsEmpty, options);

    public static int SplitAny(
        this ReadOnlySpan<char> source,
        Span<Range> destination,
        ReadOnlySpan<char> separators,
        StringSplitOptions options = StringSplitOptions.None) =>
        SplitInto(source, destination, separators.IsEmpty ? Chars.WhiteSpace : separators, isSet: true, options);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ReadOnlySpan<char> Entry(ReadOnlySpan<char> source, int start, int end, StringSplitOptions options) =>
        (options & StringSplitOptions.TrimEntries) != 0
            ? source.Slice(start, end - start).Trim()
            : source.Slice(start, end - start);

    private static int SplitInto(
        ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separator, bool isSet, StringSplitOptions options)
    {
        if ((options & ~(StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries)) != 0)
            throw new ArgumentException("Value of flags is invalid.", nameof(options));
        int count = 0, width = isSet ? 1 : separator.Length;
        bool dropEmpty = (options & StringSplitOptions.RemoveEmptyEntries) != 0;
        var finder = new CharFinder(source, separator);
        for (int start = 0, end; start <= source.Length && count < destination.Length; start = end + width)
        {
            int found = separator.IsEmpty ? -1 : isSet ? finder.Next() - start : source.Slice(start).IndexOf(separator);
            end = found < 0 ? source.Length : start + found;
            if (count == destination.Length - 1 && !(dropEmpty && count > 0 && Entry(source, start, end, options).IsEmpty))
                end = source.Length;
            ReadOnlySpan<char> entry = Entry(source, start, end, options);
            int from = (int)Unsafe.ByteOffset(in source._reference, in entry._reference) / sizeof(char);
            if (!dropEmpty || !entry.IsEmpty)
                destination[count++] = new Range(from, from + entry.Length);
        }
        return count;
    }

    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range> where T : IEquatable<T>
    {
        private readonly ReadOnlySpan<T> _source;
        private readonly Kind _kind;
        private readonly T _item;
        private readonly ReadOnlySpan<T> _items;
        private readonly SearchValues<T> _values;

        /// <summary>Where the next part starts, or -1 after the last.</summary>
        private int _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, T separator)
        {
            _source = source;
            _kind = Kind.Item;
            _item = separator;
        }

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> separator, bool isSet)
        {
            _source = source;
            _kind = isSet || separator.IsEmpty ? Kind.AnyItem : Kind.Sequence;
            _items = separator;
        }

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, SearchValues<T> separators)
        {
            _source = source;
            _kind = Kind.Values;
            _values = separators;
        }

        private enum Kind
        {
            AnyItem,
            Item,
            Sequence,
            Values,
        }

        public Range Current { readonly get; private set; }

        public readonly ReadOnlySpan<T> Source => _source;

        object IEnumerator.Current => Current;

        public SpanSplitEnumerator<T> GetEnumerator() => this;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            if (_next < 0)
                return false;
            ReadOnlySpan<T> rest = _source.Slice(_next);
            int found = _kind == Kind.Item ? IndexOf(rest, _item)
                : _kind == Kind.AnyItem ? IndexOfAny(rest, _items)
                : _kind == Kind.Sequence ? IndexOf(rest, _items)
                : IndexOfAny(rest, _values);
            Current = new Range(_next, found < 0 ? _source.Length : _next + found);
            _next = found < 0 ? -1 : _next + found + (_kind == Kind.Sequence ? _items.Length : 1);
            return true;
        }

        void IEnumerator.Reset() => throw new NotSupportedException();

        void IDisposable.Dispose() { }
    }
}
