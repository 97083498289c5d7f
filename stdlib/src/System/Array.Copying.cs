using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Minics;

namespace System;

/// <summary>Copying and storing, which may cast, box, unbox or widen each element.</summary>
public abstract partial class Array
{
    public static void Copy(Array sourceArray, Array destinationArray, int length) =>
        Copy(sourceArray, 0, destinationArray, 0, length);

    public static void Copy(Array sourceArray, Array destinationArray, long length) =>
        Copy(sourceArray, destinationArray, Narrowed(length, nameof(length)));

    public static void Copy(Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        Copy(
            sourceArray,
            Narrowed(sourceIndex, nameof(sourceIndex)),
            destinationArray,
            Narrowed(destinationIndex, nameof(destinationIndex)),
            Narrowed(length, nameof(length)));

    public static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        CheckCopy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
        if (Intrinsics.TypeOf(sourceArray) != Intrinsics.TypeOf(destinationArray) || sourceArray._extraRanks != 0)
        {
            CopyAny(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
            return;
        }
        ref byte source = ref MemoryMarshal.GetArrayDataReference(Unsafe.As<byte[]>(sourceArray));
        ref byte destination = ref MemoryMarshal.GetArrayDataReference(Unsafe.As<byte[]>(destinationArray));
        nint size = Heap.ElementSize(sourceArray);
        // What is smaller than a reference holds none.
        if (size < sizeof(long))
            Heap.Move(
                ref Unsafe.Add(ref destination, destinationIndex * size), ref Unsafe.Add(ref source, sourceIndex * size),
                length * size);
        else
            Heap.CopyElements(sourceArray, ref source, sourceIndex, ref destination, destinationIndex, length);
    }

    public static void ConstrainedCopy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        CheckCopy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
        if (!Fits(sourceArray, destinationArray))
            throw new ArrayTypeMismatchException(
                "Array.ConstrainedCopy will only work on array types that are provably compatible, without any form of "
                    + "boxing, unboxing, widening, or casting of each array element.  Change the array types (i.e., copy a "
                    + "Derived[] to a Base[]), or use a mitigation strategy in the CER for Array.Copy's less powerful "
                    + "reliability contract, such as cloning the array or throwing away the potentially corrupt "
                    + "destination array.");
        Copy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    public void CopyTo(Array array, int index)
    {
        if (array != null && array._extraRanks != 0)
            throw new ArgumentException("Only single dimensional arrays are supported for the requested action.");
        Copy(this, 0, array, index, _length);
    }

    public void CopyTo(Array array, long index) => CopyTo(array, Narrowed(index, nameof(index)));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void CheckCopy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        if (sourceArray == null || destinationArray == null || sourceArray._extraRanks != destinationArray._extraRanks
            || (sourceIndex | destinationIndex | length) < 0 || length > sourceArray._length - sourceIndex
            || length > destinationArray._length - destinationIndex)
            BadCopy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    private static void BadCopy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        ArgumentNullException.ThrowIfNull(sourceArray, nameof(sourceArray));
        ArgumentNullException.ThrowIfNull(destinationArray, nameof(destinationArray));
        if (sourceArray.Rank != destinationArray.Rank)
            throw new RankException("The specified arrays must have the same number of dimensions.");
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        ArgumentOutOfRangeException.ThrowIfLessThan(sourceIndex, 0, nameof(sourceIndex));
        if (length > sourceArray._length - sourceIndex)
            throw new ArgumentException(
                "Source array was not long enough. Check the source index, length, and the array's lower bounds.",
                nameof(sourceArray));
        ArgumentOutOfRangeException.ThrowIfLessThan(destinationIndex, 0, nameof(destinationIndex));
        throw new ArgumentException(
            "Destination array was not long enough. Check the destination index, length, and the array's lower bounds.",
            nameof(destinationArray));
    }

    /// <summary>Whether the bits of each element can be copied as they are.</summary>
    private static bool Fits(Array source, Array destination) =>
        Intrinsics.TypeOf(source) == Intrinsics.TypeOf(destination)
        || Types.IsAssignable(Intrinsics.TypeOf(source), Intrinsics.TypeOf(destination));

    /// <summary>The ranges have been checked.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void CopyAny(Array source, int sourceIndex, Array destination, int destinationIndex, int length)
    {
        if (Fits(source, destination))
            Heap.CopyElements(source, ref source.Data, sourceIndex, ref destination.Data, destinationIndex, length);
        else
            CopyConverting(source, sourceIndex, destination, destinationIndex, length);
    }

    private static void CopyConverting(Array source, int sourceIndex, Array destination, int destinationIndex, int length)
    {
        Type from = Type.Of(source.ElementType);
        Type to = Type.Of(destination.ElementType);
        bool widens = from.IsValueType && to.IsValueType;
        bool isPossible = (from.IsValueType, to.IsValueType) switch
        {
            (true, true) => Widening.IsPossible(from, to),
            (true, false) => to.IsAssignableFrom(from),
            (false, true) => from.IsAssignableFrom(to),
            (false, false) => from.IsAssignableFrom(to) || from.IsInterface || to.IsInterface,
        };
        if (!isPossible)
            throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        if (widens)
        {
            var widening = new Widening(from, to);
            nint sourceSize = Heap.ElementSize(source);
            nint targetSize = Heap.ElementSize(destination);
            ref byte first = ref source.At(sourceIndex);
            ref byte target = ref destination.At(destinationIndex);
            for (int i = 0; i < length; i++)
                widening.Copy(ref Unsafe.Add(ref first, i * sourceSize), ref Unsafe.Add(ref target, i * targetSize));
            return;
        }
        bool takesNull = !to.IsValueType || to.Has(TypeTraits.Nullable);
        bool holdsValues = to.IsValueType;
        nint accepted = 0;
        for (int i = 0; i < length; i++)
        {
            object value = source.Load(sourceIndex + i);
            if (value == null ? !takesNull : Intrinsics.TypeOf(value) != accepted && !to.IsInstanceOfType(value))
                throw new InvalidCastException(
                    "At least one element in the source array could not be cast down to the destination array type.");
            accepted = value == null ? accepted : Intrinsics.TypeOf(value);
            if (holdsValues)
                destination.Store(destinationIndex + i, value);
            else
                Unsafe.Add(ref Unsafe.As<byte, object>(ref destination.Data), destinationIndex + i) = value;
        }
    }

    /// <summary>Stores as SetValue does: a primitive or an enum may widen into a primitive.</summary>
    private void Assign(int index, object value)
    {
        // The commonest elements are stored with no question to the runtime.
        if (Intrinsics.TypeOf(this) == Intrinsics.HandleOf<object[]>())
            Unsafe.As<object[]>(this)[index] = value;
        else if (Intrinsics.TypeOf(this) == Intrinsics.HandleOf<int[]>() && value is int number)
            Unsafe.As<int[]>(this)[index] = number;
        else
            AssignAny(index, value);
    }

    private void AssignAny(int index, object value)
    {
        if (value == null || Intrinsics.TypeOf(value) == ElementType || Type.Of(ElementType).IsInstanceOfType(value))
        {
            Store(index, value);
            return;
        }
        Type from = value.GetType();
        Type to = Type.Of(ElementType);
        if (!to.IsPrimitive || !(from.IsPrimitive || from.IsEnum))
            throw new InvalidCastException("Object cannot be stored in an array of this type.");
        if (!Widening.IsPossible(from, to))
            throw new ArgumentException(
                "Cannot widen from source type to target type either because the source type is a not a primitive "
                    + "type or the conversion cannot be accomplished.");
        new Widening(from, to).Copy(ref Unsafe.As<RawData>(value).First, ref At(index));
    }
}
