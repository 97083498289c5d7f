using System.Collections;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

/// <summary>
/// The operations on arrays of any type. An array of several dimensions holds their lengths before its elements.
/// </summary>
public abstract partial class Array : ICloneable, IList, IComposite
{
    internal readonly int _length;
    private readonly int _extraRanks;

    private Array() { }

    public static int MaxLength => 0x7FFFFFC7;

    public int Length => _length;

    public long LongLength => _length;

    public int Rank => _extraRanks + 1;

    public bool IsFixedSize => true;

    public bool IsReadOnly => false;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    internal ref byte Data =>
        ref Unsafe.Add(ref Unsafe.As<RawData>(this).First, _extraRanks == 0 ? 8 : 8 + 8 * ((_extraRanks + 2) / 2));

    private nint ElementType => Heap.ElementType(this);

    int ICollection.Count => _length;

    object IList.this[int index]
    {
        get => GetValue(index);
        set => SetValue(value, index);
    }

    public static Array CreateInstance(Type elementType, int length)
    {
        ArgumentNullException.ThrowIfNull(elementType, nameof(elementType));
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        return Create(elementType, [length]);
    }

    public static Array CreateInstance(Type elementType, int length1, int length2)
    {
        ArgumentNullException.ThrowIfNull(elementType, nameof(elementType));
        ArgumentOutOfRangeException.ThrowIfNegative(length1, nameof(length1));
        ArgumentOutOfRangeException.ThrowIfNegative(length2, nameof(length2));
        return Create(elementType, [length1, length2]);
    }

    public static Array CreateInstance(Type elementType, int length1, int length2, int length3)
    {
        ArgumentNullException.ThrowIfNull(elementType, nameof(elementType));
        ArgumentOutOfRangeException.ThrowIfNegative(length1, nameof(length1));
        ArgumentOutOfRangeException.ThrowIfNegative(length2, nameof(length2));
        ArgumentOutOfRangeException.ThrowIfNegative(length3, nameof(length3));
        return Create(elementType, [length1, length2, length3]);
    }

    public static Array CreateInstance(Type elementType, params int[] lengths)
    {
        ArgumentNullException.ThrowIfNull(elementType, nameof(elementType));
        ArgumentNullException.ThrowIfNull(lengths, nameof(lengths));
        if (lengths.Length == 0)
            throw new ArgumentException("Must provide at least one rank.");
        int negative = FindIndex(lengths, length => length < 0);
        if (negative >= 0)
            throw Errors.Negative("lengths[" + negative + "]");
        return Create(elementType, lengths);
    }

    public static Array CreateInstance(Type elementType, params long[] lengths)
    {
        ArgumentNullException.ThrowIfNull(lengths, nameof(lengths));
        return CreateInstance(elementType, ConvertAll(lengths, length => Narrowed(length, "len")));
    }

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds)
    {
        ArgumentNullException.ThrowIfNull(elementType, nameof(elementType));
        ArgumentNullException.ThrowIfNull(lengths, nameof(lengths));
        ArgumentNullException.ThrowIfNull(lowerBounds, nameof(lowerBounds));
        if (lengths.Length != lowerBounds.Length)
            throw new ArgumentException("Number of lengths and lowerBounds must match.");
        Array array = CreateInstance(elementType, lengths);
        if (Exists(lowerBounds, bound => bound != 0))
            throw Errors.Unsupported("arrays with lower bounds other than zero");
        return array;
    }

    public static void Clear(Array array)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        Clear(array, 0, array._length);
    }

    public static void Clear(Array array, int index, int length)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        if ((ulong)(uint)index + (uint)length > (uint)array._length)
            throw new IndexOutOfRangeException();
        nint size = Heap.ElementSize(array);
        Heap.Fill(ref Unsafe.Add(ref array.Data, index * size), length * size, 0);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int GetLength(int dimension)
    {
        if ((uint)dimension > (uint)_extraRanks)
            BadDimension();
        return _extraRanks == 0
            ? _length
            : Unsafe.Add(ref Unsafe.As<byte, int>(ref Unsafe.As<RawData>(this).First), 2 + dimension);
    }

    public long GetLongLength(int dimension) => GetLength(dimension);

    public int GetUpperBound(int dimension) => GetLength(dimension) - 1;

    public int GetLowerBound(int dimension)
    {
        GetLength(dimension);
        return 0;
    }

    public object GetValue(int index) => Load(Flatten([index]));

    public object GetValue(int index1, int index2) => Load(Flatten([index1, index2]));

    public object GetValue(int index1, int index2, int index3) => Load(Flatten([index1, index2, index3]));

    public object GetValue(params int[] indices) => Load(Flatten(ForEachDimension(indices)));

    public object GetValue(long index) => GetValue(Narrowed(index, nameof(index)));

    public object GetValue(long index1, long index2) =>
        GetValue(Narrowed(index1, nameof(index1)), Narrowed(index2, nameof(index2)));

    public object GetValue(long index1, long index2, long index3) =>
        GetValue(Narrowed(index1, nameof(index1)), Narrowed(index2, nameof(index2)), Narrowed(index3, nameof(index3)));

    public object GetValue(params long[] indices) => GetValue(Narrowed(ForEachDimension(indices)));

    public void SetValue(object value, int index) => Assign(Flatten([index]), value);

    public void SetValue(object value, int index1, int index2) => Assign(Flatten([index1, index2]), value);

    public void SetValue(object value, int index1, int index2, int index3) =>
        Assign(Flatten([index1, index2, index3]), value);

    public void SetValue(object value, params int[] indices) => Assign(Flatten(ForEachDimension(indices)), value);

    public void SetValue(object value, long index) => SetValue(value, Narrowed(index, nameof(index)));

    public void SetValue(object value, long index1, long index2) =>
        SetValue(value, Narrowed(index1, nameof(index1)), Narrowed(index2, nameof(index2)));

    public void SetValue(object value, long index1, long index2, long index3) =>
        SetValue(
            value, Narrowed(index1, nameof(index1)), Narrowed(index2, nameof(index2)), Narrowed(index3, nameof(index3)));

    public void SetValue(object value, params long[] indices) => SetValue(value, Narrowed(ForEachDimension(indices)));

    public object Clone() => MemberwiseClone();

    public IEnumerator GetEnumerator() => new ArrayEnumerator(this);

    int IList.Add(object value) => throw Errors.FixedSize();

    void IList.Insert(int index, object value) => throw Errors.FixedSize();

    void IList.Remove(object value) => throw Errors.FixedSize();

    void IList.RemoveAt(int index) => throw Errors.FixedSize();

    void IList.Clear() => Clear(this);

    bool IList.Contains(object value) => IndexOf(this, value) >= 0;

    int IList.IndexOf(object value) => IndexOf(this, value);

    object[] IComposite.Items
    {
        get
        {
            if (_extraRanks != 0)
                throw new ArgumentException("Array was not a one-dimensional array.");
            return Boxed(0, _length);
        }
    }

    public void Initialize()
    {
        nint constructor = Type.Of(ElementType).IsValueType ? Types.DefaultConstructor(ElementType) : 0;
        for (int i = 0; i < _length && constructor != 0; i++)
        {
            object element = Load(i);
            Intrinsics.CallOn(constructor, element);
            Store(i, element);
        }
    }

    internal object Load(int index)
    {
        // The commonest elements are loaded with no question to the runtime.
        nint type = Intrinsics.TypeOf(this);
        if (type == Intrinsics.HandleOf<object[]>() || type == Intrinsics.HandleOf<string[]>())
            return Unsafe.As<object[]>(this)[index];
        return type == Intrinsics.HandleOf<int[]>() ? Unsafe.As<int[]>(this)[index] : Heap.Box(ElementType, ref At(index));
    }

    private static Array Create(Type elementType, ReadOnlySpan<int> lengths)
    {
        if (elementType == typeof(void))
            throw new NotSupportedException("Arrays of System.Void are not supported.");
        if (elementType.Has(TypeTraits.Open))
            throw new NotSupportedException("Cannot create arrays of open type.");
        if (elementType.Has(TypeTraits.ByRefLike))
            throw new NotSupportedException("Cannot create arrays of ByRef-like values.");
        Type arrayType = lengths.Length == 1 ? elementType.MakeArrayType() : elementType.MakeArrayType(lengths.Length);
        return Throw.IfOutOfMemory(Heap.NewArray(arrayType.Handle, ref Unsafe.AsRef(in lengths[0])));
    }

    private static void BadDimension() => throw new IndexOutOfRangeException("Array does not have that many dimensions.");

    private static int Narrowed(long value, string name) =>
        value == (int)value
            ? (int)value
            : throw new ArgumentOutOfRangeException(name, "Arrays larger than 2GB are not supported.");

    private static int[] Narrowed(long[] indices) => ConvertAll(indices, index => Narrowed(index, nameof(index)));

    private T[] ForEachDimension<T>(T[] indices)
    {
        ArgumentNullException.ThrowIfNull(indices, nameof(indices));
        if (indices.Length != Rank)
            throw new ArgumentException("Indices length does not match the array rank.");
        return indices;
    }

    private int Flatten(ReadOnlySpan<int> indices)
    {
        if (indices.Length != Rank)
            throw new ArgumentException(
                "Array was not a " + new[] { "one", "two", "three" }[indices.Length - 1] + "-dimensional array.");
        int flat = 0;
        for (int i = 0; i < indices.Length; i++)
        {
            if ((uint)indices[i] >= (uint)GetLength(i))
                throw new IndexOutOfRangeException();
            flat = flat * GetLength(i) + indices[i];
        }
        return flat;
    }

    private object[] Boxed(int index, int length)
    {
        var items = new object[length];
        Copy(this, index, items, 0, length);
        return items;
    }

    private ref byte At(int index) => ref Unsafe.Add(ref Data, (nint)index * Heap.ElementSize(this));

    /// <summary>The value must be null, or have the element's type or its bits.</summary>
    private void Store(int index, object value) => Heap.Unbox(ElementType, value, ref At(index));
}
