using System.Runtime.InteropServices;
using Minics;

namespace System.Buffers.Binary;

public static class BinaryPrimitives
{
    public static short ReverseEndianness(short value) => (short)ReverseEndianness((ushort)value);

    public static short ReadInt16LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<short>(source);

    public static short ReadInt16BigEndian(ReadOnlySpan<byte> source) =>
        ReverseEndianness(MemoryMarshal.Read<short>(source));

    public static void WriteInt16LittleEndian(Span<byte> destination, short value) => MemoryMarshal.Write(destination, value);

    public static void WriteInt16BigEndian(Span<byte> destination, short value) =>
        MemoryMarshal.Write(destination, ReverseEndianness(value));

    public static ushort ReverseEndianness(ushort value) => (ushort)(value << 8 | value >> 8);

    public static ushort ReadUInt16LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<ushort>(source);

    public static ushort ReadUInt16BigEndian(ReadOnlySpan<byte> source) =>
        ReverseEndianness(MemoryMarshal.Read<ushort>(source));

    public static void WriteUInt16LittleEndian(Span<byte> destination, ushort value) => MemoryMarshal.Write(destination, value);

    public static void WriteUInt16BigEndian(Span<byte> destination, ushort value) =>
        MemoryMarshal.Write(destination, ReverseEndianness(value));

    public static int ReverseEndianness(int value) => (int)ReverseEndianness((uint)value);

    public static int ReadInt32LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<int>(source);

    public static int ReadInt32BigEndian(ReadOnlySpan<byte> source) =>
        ReverseEndianness(MemoryMarshal.Read<int>(source));

    public static void WriteInt32LittleEndian(Span<byte> destination, int value) => MemoryMarshal.Write(destination, value);

    public static void WriteInt32BigEndian(Span<byte> destination, int value) =>
        MemoryMarshal.Write(destination, ReverseEndianness(value));

    public static uint ReverseEndianness(uint value) => Intrinsics.SwapBytes(value);

    public static uint ReadUInt32LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<uint>(source);

    public static uint ReadUInt32BigEndian(ReadOnlySpan<byte> source) =>
        ReverseEndianness(MemoryMarshal.Read<uint>(source));

    public static void WriteUInt32LittleEndian(Span<byte> destination, uint value) => MemoryMarshal.Write(destination, value);

    public static void WriteUInt32BigEndian(Span<byte> destination, uint value) =>
        MemoryMarshal.Write(destination, ReverseEndianness(value));

    public static long ReverseEndianness(long value) => (long)ReverseEndianness((ulong)value);

    public static long ReadInt64LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<long>(source);

    public static long ReadInt64BigEndian(ReadOnlySpan<byte> source) =>
        ReverseEndianness(MemoryMarshal.Read<long>(source));

    public static void WriteInt64LittleEndian(Span<byte> destination, long value) => MemoryMarshal.Write(destination, value);

    public static void WriteInt64BigEndian(Span<byte> destination, long value) =>
        MemoryMarshal.Write(destination, ReverseEndianness(value));

    public static ulong ReverseEndianness(ulong value) => Intrinsics.SwapBytes(value);

    public static ulong ReadUInt64LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<ulong>(source);

    public static ulong ReadUInt64BigEndian(ReadOnlySpan<byte> source) =>
        ReverseEndianness(MemoryMarshal.Read<ulong>(source));

    public static void WriteUInt64LittleEndian(Span<byte> destination, ulong value) => MemoryMarshal.Write(destination, value);

    public static void WriteUInt64BigEndian(Span<byte> destination, ulong value) =>
        MemoryMarshal.Write(destination, ReverseEndianness(value));

    public static double ReadDoubleBigEndian(ReadOnlySpan<byte> source) =>
        BitConverter.Int64BitsToDouble(ReadInt64BigEndian(source));

    public static double ReadDoubleLittleEndian(ReadOnlySpan<byte> source) =>
        BitConverter.Int64BitsToDouble(ReadInt64LittleEndian(source));

    public static float ReadSingleBigEndian(ReadOnlySpan<byte> source) =>
        BitConverter.Int32BitsToSingle(ReadInt32BigEndian(source));

    public static float ReadSingleLittleEndian(ReadOnlySpan<byte> source) =>
        BitConverter.Int32BitsToSingle(ReadInt32LittleEndian(source));

    public static byte ReverseEndianness(byte value) => value;

    public static sbyte ReverseEndianness(sbyte value) => value;

    public static void WriteDoubleBigEndian(Span<byte> destination, double value) =>
        WriteInt64BigEndian(destination, BitConverter.DoubleToInt64Bits(value));

    public static void WriteDoubleLittleEndian(Span<byte> destination, double value) =>
        WriteInt64LittleEndian(destination, BitConverter.DoubleToInt64Bits(value));

    public static void WriteSingleBigEndian(Span<byte> destination, float value) =>
        WriteInt32BigEndian(destination, BitConverter.SingleToInt32Bits(value));

    public static void WriteSingleLittleEndian(Span<byte> destination, float value) =>
        WriteInt32LittleEndian(destination, BitConverter.SingleToInt32Bits(value));
}
