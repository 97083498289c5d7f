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

    private nint ElementType => Types.Element(Intrinsics.TypeOf(this));

    int ICollection.Count => _length;

    object IList.this[int index]
    {
        get => GetValue(index);
        set => SetValue(value, index);
    }

    public static Array CreateInstance(Type elementType, int length) => CreateInstance(elementType, new int[] { length });

    public static Array CreateInstance(Type elementType, int length1, int length2) =>
        CreateInstance(elementType, new int[] { length1, length2 });

    public static Array CreateInstance(Type elementType, int length1, int length2, int length3) =>
        CreateInstance(elementType, new int[] { length1, length2, length3 });

    public static Array CreateInstance(Type elementType, params int[] lengths)
    {
        ArgumentNullException.ThrowIfNull(elementType, nameof(elementType));
        foreach (int length in lengths)
            ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        return Throw.IfOutOfMemory(Heap.NewArray(Types.ArrayOf(elementType.Handle, lengths.Length), ref lengths[0]));
    }

    public static Array CreateInstance(Type elementType, params long[] lengths) => CreateInstance(elementType, Narrowed(lengths));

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
        nint size = Types.ElementSize(Intrinsics.TypeOf(array));
        Heap.Fill(ref Unsafe.Add(ref array.Data, index * size), length * size, 0);
    }

    public static void Copy(Array sourceArray, Array destinationArray, int length) =>
        Copy(sourceArray, 0, destinationArray, 0, length);

    public static void Copy(Array sourceArray, Array destinationArray, long length) =>
        Copy(sourceArray, 0, destinationArray, 0, length);

    public static void Copy(Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        Copy(sourceArray, checked((int)sourceIndex), destinationArray, checked((int)destinationIndex), checked((int)length));

    public static void ConstrainedCopy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length) =>
        Copy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);

    public static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        ArgumentNullException.ThrowIfNull(sourceArray, nameof(sourceArray));
        ArgumentNullException.ThrowIfNull(destinationArray, nameof(destinationArray));
        if ((sourceIndex | destinationIndex | length) < 0 || length > sourceArray._length - sourceIndex
            || length > destinationArray._length - destinationIndex)
            BadCopy(sourceArray, sourceIndex, destinationIndex, length);
        if (Intrinsics.TypeOf(sourceArray) != Intrinsics.TypeOf(destinationArray)
            && !Types.IsAssignable(Intrinsics.TypeOf(sourceArray), Intrinsics.TypeOf(destinationArray)))
        {
            CopyConverting(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
            return;
        }
        nint type = Intrinsics.TypeOf(sourceArray), size = Types.ElementSize(type);
        ref byte from = ref Unsafe.Add(ref sourceArray.Data, sourceIndex * size);
        ref byte to = ref Unsafe.Add(ref destinationArray.Data, destinationIndex * size);
        if (Types.ElementsHoldReferences(type))
            Heap.MoveReferences(ref to, ref from, length * size);
        else
            Heap.Move(ref to, ref from, length * size);
    }

    public static int IndexOf(Array array, object value) => IndexOf(array, value, 0);

    public static int IndexOf(Array array, object value, int startIndex) => IndexOf(array.Boxed(), value, startIndex);

    public static int IndexOf(Array array, object value, int startIndex, int count) =>
        IndexOf(array.Boxed(), value, startIndex, count);

    public static int LastIndexOf(Array array, object value) => LastIndexOf(array.Boxed(), value);

    public static int LastIndexOf(Array array, object value, int startIndex) => LastIndexOf(array.Boxed(), value, startIndex);

    public static int LastIndexOf(Array array, object value, int startIndex, int count) =>
        LastIndexOf(array.Boxed(), value, startIndex, count);

    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);

    public static int BinarySearch(Array array, object value, IComparer comparer) =>
        BinarySearch(array, 0, array.Length, value, comparer);

    public static int BinarySearch(Array array, int index, int length, object value) =>
        BinarySearch(array, index, length, value, null);

    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer) =>
        BinarySearch(array.Boxed(), index, length, value, Untyped.Typed(comparer));

    public static void Reverse(Array array) => Reverse(array, 0, array.Length);

    public static void Reverse(Array array, int index, int length)
    {
        object[] items = array.Boxed();
        Reverse(items, index, length);
        Copy(items, array, items.Length);
    }

    public static void Sort(Array array) => Sort(array, null, null);

    public static void Sort(Array array, IComparer comparer) => Sort(array, null, comparer);

    public static void Sort(Array array, int index, int length) => Sort(array, null, index, length, null);

    public static void Sort(Array array, int index, int length, IComparer comparer) => Sort(array, null, index, length, comparer);

    public static void Sort(Array keys, Array items) => Sort(keys, items, null);

    public static void Sort(Array keys, Array items, IComparer comparer) => Sort(keys, items, 0, keys.Length, comparer);

    public static void Sort(Array keys, Array items, int index, int length) => Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
    {
        object[] boxedKeys = keys.Boxed(), boxedItems = items?.Boxed();
        Sort(boxedKeys, boxedItems, index, length, Untyped.Typed(comparer));
        Copy(boxedKeys, keys, keys.Length);
        if (items != null)
            Copy(boxedItems, items, items.Length);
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

    public object GetValue(int index) => Load(Flatten(new ReadOnlySpan<int>(ref index, 1)));

    public object GetValue(long index) => GetValue(checked((int)index));

    public object GetValue(int index1, int index2) => GetValue(new int[] { index1, index2 });

    public object GetValue(int index1, int index2, int index3) => GetValue(new int[] { index1, index2, index3 });

    public object GetValue(params int[] indices) => Load(Flatten(indices));

    public object GetValue(long index1, long index2) => GetValue(new[] { index1, index2 });

    public object GetValue(long index1, long index2, long index3) => GetValue(new[] { index1, index2, index3 });

    public object GetValue(params long[] indices) => GetValue(Narrowed(indices));

    public void SetValue(object value, int index) => Store(Flatten(new ReadOnlySpan<int>(ref index, 1)), value);

    public void SetValue(object value, long index) => SetValue(value, checked((int)index));

    public void SetValue(object value, int index1, int index2) => SetValue(value, new int[] { index1, index2 });

    public void SetValue(object value, int index1, int index2, int index3) =>
        SetValue(value, new int[] { index1, index2, index3 });

    public void SetValue(object value, params int[] indices) => Store(Flatten(indices), value);

    public void SetValue(object value, long index1, long index2) => SetValue(value, new[] { index1, index2 });

    public void SetValue(object value, long index1, long index2, long index3) =>
        SetValue(value, new[] { index1, index2, index3 });

    public void SetValue(object value, params long[] indices) => SetValue(value, Narrowed(indices));

    public object Clone() => MemberwiseClone();

    public void CopyTo(Array array, int index) => Copy(this, 0, array, index, _length);

    public void CopyTo(Array array, long index) => Copy(this, 0, array, index, _length);

    public IEnumerator GetEnumerator() => new ArrayEnumerator(this);

    int IList.Add(object value) => throw Errors.FixedSize();

    void IList.Insert(int index, object value) => throw Errors.FixedSize();

    void IList.Remove(object value) => throw Errors.FixedSize();

    void IList.RemoveAt(int index) => throw Errors.FixedSize();

    void IList.Clear() => Clear(this);

    bool IList.Contains(object value) => IndexOf(this, value) >= 0;

    int IList.IndexOf(object value) => IndexOf(this, value);

    object[] IComposite.Items => Boxed();

    public void Initialize()
    {
        Type element = Type.Of(ElementType);
        for (int i = 0; i < _length && element.IsValueType && Types.DefaultConstructor(ElementType) != 0; i++)
            Store(i, Activator.CreateInstance(element));
    }

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds) =>
        TrueForAll(lowerBounds, bound => bound == 0)
            ? CreateInstance(elementType, lengths)
            : throw Errors.Unsupported("arrays with lower bounds other than zero");

    private static void BadDimension() => throw new IndexOutOfRangeException("Array does not have that many dimensions.");

    private static int[] Narrowed(long[] indices) => ConvertAll(indices, index => checked((int)index));

    private static void BadCopy(Array source, int sourceIndex, int destinationIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        ArgumentOutOfRangeException.ThrowIfLessThan(sourceIndex, 0, nameof(sourceIndex));
        ArgumentOutOfRangeException.ThrowIfLessThan(destinationIndex, 0, nameof(destinationIndex));
        throw length > source._length - sourceIndex
            ? new ArgumentException(
                "Source array was not long enough. Check the source index, length, and the array's lower bounds.", "sourceArray")
            : new ArgumentException(
                "Destination array was not long enough. Check the destination index, length, and the array's lower bounds.",
                "destinationArray");
    }

    private static void CopyConverting(Array source, int sourceIndex, Array destination, int destinationIndex, int length)
    {
        if (source.Rank != destination.Rank)
            throw new RankException("The specified arrays must have the same number of dimensions.");
        Type from = Type.Of(source.ElementType), to = Type.Of(destination.ElementType);
        if (!to.IsAssignableFrom(from) && !from.IsAssignableFrom(to) && !from.IsInterface && !to.IsInterface && !Widens(from, to))
            throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        for (int i = 0; i < length; i++)
            destination.Store(destinationIndex + i, source.Load(sourceIndex + i));
    }

    private static bool Widens(Type from, Type to)
    {
        TypeCode source = Type.GetTypeCode(from), target = Type.GetTypeCode(to);
        bool signed = source != TypeCode.Char && (int)source % 2 == 1;
        return source >= TypeCode.Char && target <= TypeCode.Double
            && (
                target >= TypeCode.Single
                    ? target > source
                    : Types.Size(to.Handle) > Types.Size(from.Handle) && target > source && (!signed || (int)target % 2 == 1));
    }

    private object[] Boxed()
    {
        if (_extraRanks != 0)
            throw new RankException("Only single dimension arrays are supported here.");
        var items = new object[_length];
        Copy(this, items, _length);
        return items;
    }

    private int Flatten(ReadOnlySpan<int> indices)
    {
        if (indices.Length != Rank)
            throw new ArgumentException(
                indices.Length is >= 1 and <= 3
                    ? "Array was not a " + new[] { "one", "two", "three" }[indices.Length - 1] + "-dimensional array."
                    : "Indices length does not match the array rank.");
        int flat = 0;
        for (int i = 0; i < indices.Length; i++)
            flat = (uint)indices[i] < (uint)GetLength(i)
                ? flat * GetLength(i) + indices[i]
                : throw new IndexOutOfRangeException();
        return flat;
    }

    internal object Load(int index) => Heap.Box(ElementType, ref Unsafe.Add(ref Data, (nint)index * Types.Size(ElementType)));

    private void Store(int index, object value)
    {
        Type element = Type.Of(ElementType);
        if (value != null && !element.IsInstanceOfType(value))
            value = Widens(value.GetType(), element)
                ? Convert.ChangeType(value, Type.GetTypeCode(element))
                : throw new InvalidCastException("Object cannot be stored in an array of this type.");
        Heap.Unbox(ElementType, value, ref Unsafe.Add(ref Data, (nint)index * Types.Size(ElementType)));
    }
}
