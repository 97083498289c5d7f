using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Minics;

namespace System;

public readonly ref struct Span<T>
{
    internal readonly ref T _reference;
    private readonly int _length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[] array)
    {
        if (array == null)
        {
            this = default(Span<T>);
            return;
        }
        if (!Intrinsics.IsValueType<T>() && Intrinsics.TypeOf(array) != Intrinsics.HandleOf<T[]>())
            Faults.ArrayTypeMismatch();
        _reference = ref MemoryMarshal.GetArrayDataReference(array);
        _length = array.Length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[] array, int start, int length) => this = new Span<T>(array).Slice(start, length);

    public Span(ref T reference)
    {
        _reference = ref Unsafe.AsRef(in reference);
        _length = 1;
    }

    /// <summary>Stands in for the `void*` constructor that Roslyn calls after a `stackalloc`.</summary>
    internal Span(nint pointer, int length)
    {
        if (length < 0)
            Throw.OutOfRange();
        _reference = ref Unsafe.AddByteOffset(ref Unsafe.NullRef<T>(), pointer);
        _length = length;
    }

    internal Span(ref T reference, int length)
    {
        _reference = ref reference;
        _length = length;
    }

    public static Span<T> Empty => default(Span<T>);

    public int Length => _length;

    public bool IsEmpty => _length == 0;

    public ref T this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if ((uint)index >= (uint)_length)
                Faults.IndexOutOfRange(index, _length);
            return ref Unsafe.Add(ref _reference, (nint)(uint)index);
        }
    }

    public static implicit operator Span<T>(T[] array) => new Span<T>(array);

    public static implicit operator Span<T>(ArraySegment<T> segment) => new Span<T>(segment.Array, segment.Offset, segment.Count);

    public static bool operator ==(Span<T> left, Span<T> right) =>
        left._length == right._length && Unsafe.AreSame(in left._reference, in right._reference);
    public static bool operator !=(Span<T> left, Span<T> right) => !(left == right);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<T> Slice(int start)
    {
        if ((uint)start > (uint)_length)
            Throw.OutOfRange();
        return new Span<T>(ref Unsafe.Add(ref _reference, start), _length - start);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)_length)
            Throw.OutOfRange();
        return new Span<T>(ref Unsafe.Add(ref _reference, start), length);
    }

    public void CopyTo(Span<T> destination)
    {
        if (_length > destination.Length)
            Throw.DestinationTooShort();
        Blocks.Copy(ref _reference, ref destination._reference, _length);
    }

    public bool TryCopyTo(Span<T> destination)
    {
        if (_length > destination.Length)
            return false;
        CopyTo(destination);
        return true;
    }

    public T[] ToArray()
    {
        var array = new T[_length];
        Blocks.Copy(ref _reference, ref MemoryMarshal.GetArrayDataReference(array), _length);
        return array;
    }

    public ref T GetPinnableReference() => ref _length == 0 ? ref Unsafe.NullRef<T>() : ref _reference;

    public Enumerator GetEnumerator() => new Enumerator(this);

    public override bool Equals(object obj) =>
        throw new NotSupportedException("Equals() on Span and ReadOnlySpan is not supported. Use operator== instead.");

    public override int GetHashCode() =>
        throw new NotSupportedException("GetHashCode() on Span and ReadOnlySpan is not supported.");

    public override string ToString() =>
        Intrinsics.Same<T, char>()
            ? string.FromChars(ref Unsafe.As<T, char>(ref _reference), _length)
            : "System.Span<" + typeof(T).Name + ">[" + _length + "]";

    public static implicit operator ReadOnlySpan<T>(Span<T> span) => new ReadOnlySpan<T>(ref span._reference, span._length);

    public void Clear() => Blocks.Clear(ref _reference, _length);

    public void Fill(T value)
    {
        const int MostStored = 32;
        if (Bulk.TryFill(ref _reference, _length, value))
            return;
        ref T first = ref _reference;
        // The rest of a long span is copied from its start, which moves whole vectors.
        int length = _length > 2 * MostStored ? MostStored : _length;
        for (int i = 0; i < length; i++)
            Unsafe.Add(ref first, i) = value;
        for (; length < _length; length += Math.Min(length, _length - length))
            Blocks.Copy(ref first, ref Unsafe.Add(ref first, length), Math.Min(length, _length - length));
    }

    public ref struct Enumerator : IEnumerator<T>
    {
        private readonly Span<T> _span;
        private int _index;

        internal Enumerator(Span<T> span)
        {
            _span = span;
            _index = -1;
        }

        public ref T Current => ref _span[_index];

        T IEnumerator<T>.Current => Current;

        object IEnumerator.Current => Current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            int next = _index + 1;
            if (next >= _span.Length)
                return false;
            _index = next;
            return true;
        }

        void IEnumerator.Reset() => _index = -1;

        void IDisposable.Dispose() { }
    }
}
