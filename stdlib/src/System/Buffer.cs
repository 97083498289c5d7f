using Minics;

namespace System;

public static class Buffer
{
    public static int ByteLength(Array array) => Bytes(array, nameof(array)).Length;

    public static byte GetByte(Array array, int index) => At(array, index);

    public static void SetByte(Array array, int index, byte value) => At(array, index) = value;

    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        ArgumentNullException.ThrowIfNull(src, nameof(src));
        ArgumentNullException.ThrowIfNull(dst, nameof(dst));
        Span<byte> source = Bytes(src, nameof(src));
        Span<byte> destination = Bytes(dst, nameof(dst));
        ArgumentOutOfRangeException.ThrowIfNegative(srcOffset, nameof(srcOffset));
        ArgumentOutOfRangeException.ThrowIfNegative(dstOffset, nameof(dstOffset));
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        if (srcOffset > source.Length - count || dstOffset > destination.Length - count)
            throw Errors.OffsetAndLength();
        source.Slice(srcOffset, count).CopyTo(destination.Slice(dstOffset));
    }

    private static ref byte At(Array array, int index)
    {
        Span<byte> bytes = Bytes(array, nameof(array));
        if ((uint)index >= (uint)bytes.Length)
            Throw.OutOfRange(nameof(index));
        return ref bytes[index];
    }

    private static Span<byte> Bytes(Array array, string name)
    {
        ArgumentNullException.ThrowIfNull(array, name);
        if (!IsOfCommonPrimitives(Intrinsics.TypeOf(array))
            && array.GetType().GetElementType() is { IsPrimitive: false, IsEnum: false })
            throw new ArgumentException("Object must be an array of primitives.", name);
        return new Span<byte>(ref array.Data, checked(array.Length * Heap.ElementSize(array)));
    }

    /// <summary>These need no question to the runtime.</summary>
    private static bool IsOfCommonPrimitives(nint type) =>
        type == Intrinsics.HandleOf<byte[]>() || type == Intrinsics.HandleOf<int[]>()
        || type == Intrinsics.HandleOf<char[]>() || type == Intrinsics.HandleOf<short[]>()
        || type == Intrinsics.HandleOf<uint[]>() || type == Intrinsics.HandleOf<long[]>()
        || type == Intrinsics.HandleOf<ulong[]>() || type == Intrinsics.HandleOf<float[]>()
        || type == Intrinsics.HandleOf<double[]>();
}
