using System.Runtime.InteropServices;
using Minics;

namespace System.Numerics;

public readonly partial struct BigInteger
{
    public static implicit operator BigInteger(sbyte value) => new BigInteger((long)value);

    public static implicit operator BigInteger(byte value) => new BigInteger((long)value);

    public static implicit operator BigInteger(short value) => new BigInteger((long)value);

    public static implicit operator BigInteger(ushort value) => new BigInteger((long)value);

    public static implicit operator BigInteger(char value) => new BigInteger((long)value);

    public static implicit operator BigInteger(int value) => new BigInteger((long)value);

    public static implicit operator BigInteger(uint value) => new BigInteger((long)value);

    public static implicit operator BigInteger(long value) => new BigInteger(value);

    public static implicit operator BigInteger(ulong value) => new BigInteger(value);

    public static explicit operator BigInteger(float value) => new BigInteger(value);

    public static explicit operator BigInteger(double value) => new BigInteger(value);

    public static explicit operator BigInteger(decimal value) => new BigInteger(value);

    public static implicit operator BigInteger(nint value) => (long)value;

    public static implicit operator BigInteger(nuint value) => (ulong)value;

    public static explicit operator BigInteger(Half value) => new BigInteger((double)value);

    public static explicit operator BigInteger(Complex value) =>
        value.Imaginary == 0 ? new BigInteger(value.Real) : throw new OverflowException();

    public static implicit operator BigInteger(Int128 value) => (new BigInteger((long)value._upper) << 64) + value._lower;

    public static implicit operator BigInteger(UInt128 value) => (new BigInteger(value._upper) << 64) + value._lower;

    public static explicit operator sbyte(BigInteger value) => checked((sbyte)(int)value);

    public static explicit operator byte(BigInteger value) => checked((byte)(int)value);

    public static explicit operator short(BigInteger value) => checked((short)(int)value);

    public static explicit operator ushort(BigInteger value) => checked((ushort)(int)value);

    public static explicit operator char(BigInteger value) => checked((char)(int)value);

    public static explicit operator int(BigInteger value) =>
        value > uint.MaxValue || value < int.MinValue ? throw Errors.Overflow("Int32") : checked((int)value.LowBits);

    public static explicit operator uint(BigInteger value) =>
        value >= uint.MinValue && value <= uint.MaxValue ? (uint)value.LowBits : throw Errors.Overflow("UInt32");

    public static explicit operator long(BigInteger value) =>
        value >= long.MinValue && value <= long.MaxValue ? (long)value.LowBits : throw Errors.Overflow("Int64");

    public static explicit operator ulong(BigInteger value) =>
        value >= ulong.MinValue && value <= ulong.MaxValue ? (ulong)value.LowBits : throw Errors.Overflow("UInt64");

    public static explicit operator float(BigInteger value) => (float)(double)value;

    public static explicit operator decimal(BigInteger value) =>
        value.GetBitLength() < 128 ? (decimal)(Int128)value : throw Errors.Overflow("Decimal");

    public static explicit operator Half(BigInteger value) => (Half)(double)value;

    public static explicit operator nint(BigInteger value) => (nint)(long)value;

    public static explicit operator nuint(BigInteger value) => (nuint)(ulong)value;

    public static explicit operator double(BigInteger value)
    {
        if (value._limbs == null && value.SmallMagnitude <= 1UL << 53)
            return value._small;
        const int Precision = 53;
        long significand = (long)(value.LeadingBits >> (LimbBits - Precision));
        return value.Sign * Math.ScaleB(significand, (int)(value.MagnitudeBits - Precision));
    }

    public static BigInteger CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, BigInteger>(value, Narrowing.Checked);

    public static BigInteger CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, BigInteger>(value, Narrowing.Saturating);

    public static BigInteger CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, BigInteger>(value, Narrowing.Truncating);

    public int GetByteCount(bool isUnsigned = false)
    {
        if (isUnsigned && _small < 0)
            throw new OverflowException("Negative values do not have an unsigned representation.");
        return (int)(isUnsigned ? Math.Max((GetBitLength() + 7) / 8, 1) : GetBitLength() / 8 + 1);
    }

    public byte[] ToByteArray() => ToByteArray(false, false);

    public byte[] ToByteArray(bool isUnsigned = false, bool isBigEndian = false)
    {
        Span<ulong> limbs = TwosComplement(Length + 1);
        byte[] bytes = MemoryMarshal.AsBytes(limbs).Slice(0, GetByteCount(isUnsigned)).ToArray();
        if (isBigEndian)
            Array.Reverse(bytes);
        return bytes;
    }

    public bool TryWriteBytes(Span<byte> destination, out int bytesWritten, bool isUnsigned = false, bool isBigEndian = false)
    {
        byte[] bytes = ToByteArray(isUnsigned, isBigEndian);
        bool fits = bytes.AsSpan().TryCopyTo(destination);
        bytesWritten = fits ? bytes.Length : 0;
        return fits;
    }

    public static explicit operator Int128(BigInteger value) =>
        value.GetBitLength() < 128 ? (Int128)value.Low128Bits : throw Errors.Overflow("Int128");

    public static explicit operator UInt128(BigInteger value) =>
        value._small >= 0 && value.GetBitLength() <= 128 ? value.Low128Bits : throw Errors.Overflow("UInt128");
}
