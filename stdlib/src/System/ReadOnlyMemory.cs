using System.Runtime.CompilerServices;
using Minics;

namespace System;

public readonly struct ReadOnlyMemory<T> : IEquatable<ReadOnlyMemory<T>>
{
    /// <summary>An array, a string or null.</summary>
    private readonly object _owner;

    private readonly int _start;
    private readonly int _length;

    public ReadOnlyMemory(T[] array) : this((object)array, 0, array == null ? 0 : array.Length) { }

    public ReadOnlyMemory(T[] array, int start, int length) => this = new ReadOnlyMemory<T>(array).Part(start, length);

    internal ReadOnlyMemory(object owner, int start, int length)
    {
        _owner = owner;
        _start = start;
        _length = length;
    }

    public static ReadOnlyMemory<T> Empty => default(ReadOnlyMemory<T>);

    public int Length => _length;

    /// <summary>The array of which it is a part, or null, and where in that it starts.</summary>
    internal (T[] Array, int Start) Source => (_owner as T[], _start);

    public bool IsEmpty => _length == 0;

    /// <summary>The range is checked again, since a racing thread may have written only some of the fields.</summary>
    public ReadOnlySpan<T> Span
    {
        get
        {
            object owner = _owner;
            if (!Intrinsics.Same<T, char>() || owner is not string text)
                return new ReadOnlySpan<T>(Unsafe.As<T[]>(owner), _start, _length);
            ref T first = ref Unsafe.As<char, T>(ref text._firstChar);
            return new ReadOnlySpan<T>(ref first, text._length).Slice(_start, _length);
        }
    }

    public static implicit operator ReadOnlyMemory<T>(T[] array) => new ReadOnlyMemory<T>(array);

    public static implicit operator ReadOnlyMemory<T>(ArraySegment<T> segment) =>
        new ReadOnlyMemory<T>(segment.Array, segment.Offset, segment.Count);

    public ReadOnlyMemory<T> Slice(int start)
    {
        if ((uint)start > (uint)_length)
            Throw.OutOfRange(nameof(start));
        return new ReadOnlyMemory<T>(_owner, _start + start, _length - start);
    }

    public ReadOnlyMemory<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)_length)
            Throw.OutOfRange(nameof(start));
        return new ReadOnlyMemory<T>(_owner, _start + start, length);
    }

    public void CopyTo(Memory<T> destination) => Span.CopyTo(destination.Span);

    public T[] ToArray() => Span.ToArray();

    public override string ToString() =>
        Intrinsics.Same<T, char>() ? Span.ToString() : "System.ReadOnlyMemory<" + typeof(T).Name + ">[" + _length + "]";

    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);

    public bool Equals(ReadOnlyMemory<T> other) =>
        _owner == other._owner && _start == other._start && _length == other._length;

    public override bool Equals(object obj) =>
        obj is ReadOnlyMemory<T> view ? Equals(view) : obj is Memory<T> memory && Equals(memory);

    public override int GetHashCode() =>
        _owner == null ? 0 : HashCode.Combine(RuntimeHelpers.GetHashCode(_owner), _start, _length);

    /// <summary>As Slice, but its exception names no parameter.</summary>
    internal ReadOnlyMemory<T> Part(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)_length)
            Throw.OutOfRange();
        return new ReadOnlyMemory<T>(_owner, _start + start, length);
    }
}
