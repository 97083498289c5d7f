using Minics;

namespace System;

public readonly struct Memory<T> : IEquatable<Memory<T>>
{
    private readonly ReadOnlyMemory<T> _view;

    public Memory(T[] array) => _view = new ReadOnlyMemory<T>(Writable(array));

    public Memory(T[] array, int start, int length) => _view = new ReadOnlyMemory<T>(Writable(array), start, length);

    private Memory(ReadOnlyMemory<T> view) => _view = view;

    public static Memory<T> Empty => default(Memory<T>);

    public int Length => _view.Length;

    public bool IsEmpty => _view.IsEmpty;

    public Span<T> Span
    {
        get
        {
            ReadOnlySpan<T> items = _view.Span;
            return new Span<T>(ref items._reference, items.Length);
        }
    }

    public static implicit operator Memory<T>(T[] array) => new Memory<T>(array);

    public static implicit operator Memory<T>(ArraySegment<T> segment) =>
        new Memory<T>(segment.Array, segment.Offset, segment.Count);

    public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) => memory._view;

    public Memory<T> Slice(int start) => new Memory<T>(_view.Slice(start));

    public Memory<T> Slice(int start, int length) => new Memory<T>(_view.Part(start, length));

    public void CopyTo(Memory<T> destination) => _view.CopyTo(destination);

    public T[] ToArray() => _view.ToArray();

    public override string ToString() =>
        typeof(T) == typeof(char) ? _view.ToString() : "System.Memory<" + typeof(T).Name + ">[" + Length + "]";

    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);

    public bool Equals(Memory<T> other) => _view.Equals(other._view);

    public override bool Equals(object obj) => _view.Equals(obj);

    public override int GetHashCode() => _view.GetHashCode();

    /// <summary>An array of a derived type could not hold every <typeparamref name="T"/>.</summary>
    private static T[] Writable(T[] array)
    {
        if (!Intrinsics.IsValueType<T>() && array != null && Intrinsics.TypeOf(array) != Intrinsics.HandleOf<T[]>())
            Faults.ArrayTypeMismatch();
        return array;
    }
}
