using Minics;

namespace System;

public static class Buffer
{
    public static int ByteLength(Array array) => Bytes(array).Length;

    public static byte GetByte(Array array, int index) => Bytes(array)[index];

    public static void SetByte(Array array, int index, byte value) => Bytes(array)[index] = value;

    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        Throw.IfBadRange(srcOffset, count, ByteLength(src));
        Throw.IfBadRange(dstOffset, count, ByteLength(dst));
        Bytes(src).Slice(srcOffset, count).CopyTo(Bytes(dst).Slice(dstOffset));
    }

    private static Span<byte> Bytes(Array array)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        nint type = Intrinsics.TypeOf(array);
        if (type != Intrinsics.HandleOf<byte[]>() && type != Intrinsics.HandleOf<int[]>()
            && array.GetType().GetElementType() is { IsPrimitive: false, IsEnum: false })
            throw new ArgumentException("Object must be an array of primitives.", nameof(array));
        return new Span<byte>(ref array.Data, checked(array.Length * Types.ElementSize(type)));
    }
}
