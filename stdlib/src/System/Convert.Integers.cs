using Minics;

namespace System;

public static partial class Convert
{
    public static sbyte ToSByte(bool value) => (sbyte)(value ? 1 : 0);

    public static sbyte ToSByte(char value) => value <= sbyte.MaxValue ? (sbyte)value : throw Errors.Overflow("signed byte");

    public static sbyte ToSByte(sbyte value) => value;

    public static sbyte ToSByte(byte value) => value <= sbyte.MaxValue ? (sbyte)value : throw Errors.Overflow("signed byte");

    public static sbyte ToSByte(short value) =>
        value >= sbyte.MinValue && value <= sbyte.MaxValue ? (sbyte)value : throw Errors.Overflow("signed byte");

    public static sbyte ToSByte(ushort value) => value <= sbyte.MaxValue ? (sbyte)value : throw Errors.Overflow("signed byte");

    public static sbyte ToSByte(int value) =>
        value >= sbyte.MinValue && value <= sbyte.MaxValue ? (sbyte)value : throw Errors.Overflow("signed byte");

    public static sbyte ToSByte(uint value) => value <= sbyte.MaxValue ? (sbyte)value : throw Errors.Overflow("signed byte");

    public static sbyte ToSByte(long value) =>
        value >= sbyte.MinValue && value <= sbyte.MaxValue ? (sbyte)value : throw Errors.Overflow("signed byte");

    public static sbyte ToSByte(ulong value) =>
        value <= (ulong)sbyte.MaxValue ? (sbyte)value : throw Errors.Overflow("signed byte");

    public static sbyte ToSByte(float value) => (sbyte)Conversions.Round(value, sbyte.MinValue, sbyte.MaxValue, "signed byte");

    public static sbyte ToSByte(double value) => (sbyte)Conversions.Round(value, sbyte.MinValue, sbyte.MaxValue, "signed byte");

    public static sbyte ToSByte(decimal value) => (sbyte)decimal.Round(value);

    public static sbyte ToSByte(string value) => value == null ? default(sbyte) : sbyte.Parse(value);

    public static sbyte ToSByte(string value, IFormatProvider provider) => sbyte.Parse(value, provider);

    public static sbyte ToSByte(object value) => ToSByte(value, null);

    public static sbyte ToSByte(object value, IFormatProvider provider) =>
        value == null ? default(sbyte) : ((IConvertible)value).ToSByte(provider);

    public static sbyte ToSByte(string value, int fromBase) => (sbyte)Conversions.ParseInBase(value, fromBase, 1, true);

    public static byte ToByte(bool value) => (byte)(value ? 1 : 0);

    public static byte ToByte(char value) => value <= byte.MaxValue ? (byte)value : throw Errors.Overflow("unsigned byte");

    public static byte ToByte(sbyte value) => value >= 0 ? (byte)value : throw Errors.Overflow("unsigned byte");

    public static byte ToByte(byte value) => value;

    public static byte ToByte(short value) =>
        value >= 0 && value <= byte.MaxValue ? (byte)value : throw Errors.Overflow("unsigned byte");

    public static byte ToByte(ushort value) => value <= byte.MaxValue ? (byte)value : throw Errors.Overflow("unsigned byte");

    public static byte ToByte(int value) =>
        value >= 0 && value <= byte.MaxValue ? (byte)value : throw Errors.Overflow("unsigned byte");

    public static byte ToByte(uint value) => value <= byte.MaxValue ? (byte)value : throw Errors.Overflow("unsigned byte");

    public static byte ToByte(long value) =>
        value >= 0 && value <= byte.MaxValue ? (byte)value : throw Errors.Overflow("unsigned byte");

    public static byte ToByte(ulong value) => value <= byte.MaxValue ? (byte)value : throw Errors.Overflow("unsigned byte");

    public static byte ToByte(float value) => (byte)Conversions.Round(value, byte.MinValue, byte.MaxValue, "unsigned byte");

    public static byte ToByte(double value) => (byte)Conversions.Round(value, byte.MinValue, byte.MaxValue, "unsigned byte");

    public static byte ToByte(decimal value) => (byte)decimal.Round(value);

    public static byte ToByte(string value) => ToByte(value, null);

    public static byte ToByte(string value, IFormatProvider provider) =>
        value == null ? default(byte) : byte.Parse(value, provider);

    public static byte ToByte(object value) => ToByte(value, null);

    public static byte ToByte(object value, IFormatProvider provider) =>
        value == null ? default(byte) : ((IConvertible)value).ToByte(provider);

    public static byte ToByte(string value, int fromBase) => (byte)Conversions.ParseInBase(value, fromBase, 1, false);

    public static short ToInt16(bool value) => (short)(value ? 1 : 0);

    public static short ToInt16(char value) => value <= short.MaxValue ? (short)value : throw Errors.Overflow("Int16");

    public static short ToInt16(sbyte value) => value;

    public static short ToInt16(byte value) => value;

    public static short ToInt16(short value) => value;

    public static short ToInt16(ushort value) => value <= short.MaxValue ? (short)value : throw Errors.Overflow("Int16");

    public static short ToInt16(int value) =>
        value >= short.MinValue && value <= short.MaxValue ? (short)value : throw Errors.Overflow("Int16");

    public static short ToInt16(uint value) => value <= short.MaxValue ? (short)value : throw Errors.Overflow("Int16");

    public static short ToInt16(long value) =>
        value >= short.MinValue && value <= short.MaxValue ? (short)value : throw Errors.Overflow("Int16");

    public static short ToInt16(ulong value) => value <= (ulong)short.MaxValue ? (short)value : throw Errors.Overflow("Int16");

    public static short ToInt16(float value) => (short)Conversions.Round(value, short.MinValue, short.MaxValue, "Int16");

    public static short ToInt16(double value) => (short)Conversions.Round(value, short.MinValue, short.MaxValue, "Int16");

    public static short ToInt16(decimal value) => (short)decimal.Round(value);

    public static short ToInt16(string value) => ToInt16(value, null);

    public static short ToInt16(string value, IFormatProvider provider) =>
        value == null ? default(short) : short.Parse(value, provider);

    public static short ToInt16(object value) => ToInt16(value, null);

    public static short ToInt16(object value, IFormatProvider provider) =>
        value == null ? default(short) : ((IConvertible)value).ToInt16(provider);

    public static short ToInt16(string value, int fromBase) => (short)Conversions.ParseInBase(value, fromBase, 2, true);

    public static ushort ToUInt16(bool value) => (ushort)(value ? 1 : 0);

    public static ushort ToUInt16(char value) => value;

    public static ushort ToUInt16(sbyte value) => value >= 0 ? (ushort)value : throw Errors.Overflow("UInt16");

    public static ushort ToUInt16(byte value) => value;

    public static ushort ToUInt16(short value) => value >= 0 ? (ushort)value : throw Errors.Overflow("UInt16");

    public static ushort ToUInt16(ushort value) => value;

    public static ushort ToUInt16(int value) =>
        value >= 0 && value <= ushort.MaxValue ? (ushort)value : throw Errors.Overflow("UInt16");

    public static ushort ToUInt16(uint value) => value <= ushort.MaxValue ? (ushort)value : throw Errors.Overflow("UInt16");

    public static ushort ToUInt16(long value) =>
        value >= 0 && value <= ushort.MaxValue ? (ushort)value : throw Errors.Overflow("UInt16");

    public static ushort ToUInt16(ulong value) => value <= ushort.MaxValue ? (ushort)value : throw Errors.Overflow("UInt16");

    public static ushort ToUInt16(float value) => (ushort)Conversions.Round(value, ushort.MinValue, ushort.MaxValue, "UInt16");

    public static ushort ToUInt16(double value) => (ushort)Conversions.Round(value, ushort.MinValue, ushort.MaxValue, "UInt16");

    public static ushort ToUInt16(decimal value) => (ushort)decimal.Round(value);

    public static ushort ToUInt16(string value) => ToUInt16(value, null);

    public static ushort ToUInt16(string value, IFormatProvider provider) =>
        value == null ? default(ushort) : ushort.Parse(value, provider);

    public static ushort ToUInt16(object value) => ToUInt16(value, null);

    public static ushort ToUInt16(object value, IFormatProvider provider) =>
        value == null ? default(ushort) : ((IConvertible)value).ToUInt16(provider);

    public static ushort ToUInt16(string value, int fromBase) => (ushort)Conversions.ParseInBase(value, fromBase, 2, false);

    public static int ToInt32(bool value) => (int)(value ? 1 : 0);

    public static int ToInt32(char value) => value;

    public static int ToInt32(sbyte value) => value;

    public static int ToInt32(byte value) => value;

    public static int ToInt32(short value) => value;

    public static int ToInt32(ushort value) => value;

    public static int ToInt32(int value) => value;

    public static int ToInt32(uint value) => value <= int.MaxValue ? (int)value : throw Errors.Overflow("Int32");

    public static int ToInt32(long value) =>
        value >= int.MinValue && value <= int.MaxValue ? (int)value : throw Errors.Overflow("Int32");

    public static int ToInt32(ulong value) => value <= int.MaxValue ? (int)value : throw Errors.Overflow("Int32");

    public static int ToInt32(float value) => (int)Conversions.Round(value, int.MinValue, int.MaxValue, "Int32");

    public static int ToInt32(double value) => (int)Conversions.Round(value, int.MinValue, int.MaxValue, "Int32");

    public static int ToInt32(decimal value) => (int)decimal.Round(value);

    public static int ToInt32(string value) => ToInt32(value, null);

    public static int ToInt32(string value, IFormatProvider provider) =>
        value == null ? default(int) : int.Parse(value, provider);

    public static int ToInt32(object value) => ToInt32(value, null);

    public static int ToInt32(object value, IFormatProvider provider) =>
        value == null ? default(int) : ((IConvertible)value).ToInt32(provider);

    public static int ToInt32(string value, int fromBase) => (int)Conversions.ParseInBase(value, fromBase, 4, true);

    public static uint ToUInt32(bool value) => (uint)(value ? 1 : 0);

    public static uint ToUInt32(char value) => value;

    public static uint ToUInt32(sbyte value) => value >= 0 ? (uint)value : throw Errors.Overflow("UInt32");

    public static uint ToUInt32(byte value) => value;

    public static uint ToUInt32(short value) => value >= 0 ? (uint)value : throw Errors.Overflow("UInt32");

    public static uint ToUInt32(ushort value) => value;

    public static uint ToUInt32(int value) => value >= 0 ? (uint)value : throw Errors.Overflow("UInt32");

    public static uint ToUInt32(uint value) => value;

    public static uint ToUInt32(long value) =>
        value >= 0 && value <= uint.MaxValue ? (uint)value : throw Errors.Overflow("UInt32");

    public static uint ToUInt32(ulong value) => value <= uint.MaxValue ? (uint)value : throw Errors.Overflow("UInt32");

    public static uint ToUInt32(float value) => (uint)Conversions.Round(value, uint.MinValue, uint.MaxValue, "UInt32");

    public static uint ToUInt32(double value) => (uint)Conversions.Round(value, uint.MinValue, uint.MaxValue, "UInt32");

    public static uint ToUInt32(decimal value) => (uint)decimal.Round(value);

    public static uint ToUInt32(string value) => ToUInt32(value, null);

    public static uint ToUInt32(string value, IFormatProvider provider) =>
        value == null ? default(uint) : uint.Parse(value, provider);

    public static uint ToUInt32(object value) => ToUInt32(value, null);

    public static uint ToUInt32(object value, IFormatProvider provider) =>
        value == null ? default(uint) : ((IConvertible)value).ToUInt32(provider);

    public static uint ToUInt32(string value, int fromBase) => (uint)Conversions.ParseInBase(value, fromBase, 4, false);

    public static long ToInt64(bool value) => (long)(value ? 1 : 0);

    public static long ToInt64(char value) => value;

    public static long ToInt64(sbyte value) => value;

    public static long ToInt64(byte value) => value;

    public static long ToInt64(short value) => value;

    public static long ToInt64(ushort value) => value;

    public static long ToInt64(int value) => value;

    public static long ToInt64(uint value) => value;

    public static long ToInt64(long value) => value;

    public static long ToInt64(ulong value) => value <= long.MaxValue ? (long)value : throw Errors.Overflow("Int64");

    public static long ToInt64(float value) => checked((long)Math.Round((double)value));

    public static long ToInt64(double value) => checked((long)Math.Round(value));

    public static long ToInt64(decimal value) => (long)decimal.Round(value);

    public static long ToInt64(string value) => ToInt64(value, null);

    public static long ToInt64(string value, IFormatProvider provider) =>
        value == null ? default(long) : long.Parse(value, provider);

    public static long ToInt64(object value) => ToInt64(value, null);

    public static long ToInt64(object value, IFormatProvider provider) =>
        value == null ? default(long) : ((IConvertible)value).ToInt64(provider);

    public static long ToInt64(string value, int fromBase) => (long)Conversions.ParseInBase(value, fromBase, 8, true);

    public static ulong ToUInt64(bool value) => (ulong)(value ? 1 : 0);

    public static ulong ToUInt64(char value) => value;

    public static ulong ToUInt64(sbyte value) => value >= 0 ? (ulong)value : throw Errors.Overflow("UInt64");

    public static ulong ToUInt64(byte value) => value;

    public static ulong ToUInt64(short value) => value >= 0 ? (ulong)value : throw Errors.Overflow("UInt64");

    public static ulong ToUInt64(ushort value) => value;

    public static ulong ToUInt64(int value) => value >= 0 ? (ulong)value : throw Errors.Overflow("UInt64");

    public static ulong ToUInt64(uint value) => value;

    public static ulong ToUInt64(long value) => value >= 0 ? (ulong)value : throw Errors.Overflow("UInt64");

    public static ulong ToUInt64(ulong value) => value;

    public static ulong ToUInt64(float value) => checked((ulong)Math.Round((double)value));

    public static ulong ToUInt64(double value) => checked((ulong)Math.Round(value));

    public static ulong ToUInt64(decimal value) => (ulong)decimal.Round(value);

    public static ulong ToUInt64(string value) => ToUInt64(value, null);

    public static ulong ToUInt64(string value, IFormatProvider provider) =>
        value == null ? default(ulong) : ulong.Parse(value, provider);

    public static ulong ToUInt64(object value) => ToUInt64(value, null);

    public static ulong ToUInt64(object value, IFormatProvider provider) =>
        value == null ? default(ulong) : ((IConvertible)value).ToUInt64(provider);

    public static ulong ToUInt64(string value, int fromBase) => (ulong)Conversions.ParseInBase(value, fromBase, 8, false);
}
