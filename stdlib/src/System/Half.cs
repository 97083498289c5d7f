using System.Numerics;
using Minics;

namespace System;

/// <summary>Arithmetic is done in float and rounded back.</summary>
public readonly partial struct Half : IBinaryFloatingPointIeee754<Half>, IMinMaxValue<Half>
{
    private const int SignBit = 0x8000;
    private const int InfinityBits = 0x7C00;
    private const int QuietBit = 0x200;

    /// <summary>How many more bits of fraction a double has.</summary>
    private const int Widening = 42;

    /// <summary>What a double's exponent field has more for the same power of two, in place.</summary>
    private const long Rebias = (1023L - 15) << 52;

    /// <summary>The step between subnormal values.</summary>
    private const double Least = 1.0 / (1 << 24);
    private const double LeastNormal = 1024 * Least;

    /// <summary>Halfway from the greatest value to the next power of two.</summary>
    private const double Overflowing = 65520;

    private readonly ushort _bits;

    private Half(int bits) => _bits = (ushort)bits;

    public static Half Zero => new Half(0);

    public static Half NegativeOne => -One;
    public static Half NegativeZero => -Zero;
    public static Half Pi => (Half)Math.PI;
    public static Half Tau => (Half)Math.Tau;
    public static Half E => (Half)Math.E;
    public static Half MultiplicativeIdentity => One;
    public static Half One => new Half(0x3C00);

    public static Half Epsilon => new Half(1);

    public static Half MaxValue => new Half(InfinityBits - 1);

    public static Half MinValue => new Half(SignBit | (InfinityBits - 1));

    public static Half PositiveInfinity => new Half(InfinityBits);

    public static Half NegativeInfinity => new Half(SignBit | InfinityBits);

    public static Half NaN => new Half(0xFE00);

    public static explicit operator Half(double value)
    {
        long bits = BitConverter.DoubleToInt64Bits(value);
        int sign = bits < 0 ? SignBit : 0;
        double magnitude = Math.Abs(value);
        if (magnitude < LeastNormal)
            return new Half(sign | (int)Math.Round(magnitude / Least));
        if (magnitude >= Overflowing)
            return new Half(sign | InfinityBits);
        if (double.IsNaN(value))
            return new Half(sign | InfinityBits | QuietBit | (int)(bits >> Widening) & (QuietBit - 1));
        // A tie rounds to even, and a carry out of the fraction rightly raises the exponent.
        long wide = (bits & long.MaxValue) - Rebias;
        return new Half(sign | (int)((wide + (1L << (Widening - 1)) - 1 + (wide >> Widening & 1)) >> Widening));
    }

    public static explicit operator Half(float value) => (Half)(double)value;

    public static explicit operator Half(int value) => (Half)(double)value;

    public static explicit operator Half(long value) => (Half)(double)value;

    public static explicit operator Half(char value) => (Half)(double)value;

    public static explicit operator Half(decimal value) => (Half)(float)value;

    public static explicit operator Half(nint value) => (Half)(double)value;

    public static explicit operator Half(nuint value) => (Half)(double)value;

    public static explicit operator Half(short value) => (Half)(double)value;

    public static explicit operator Half(uint value) => (Half)(double)value;

    public static explicit operator Half(ulong value) => (Half)(double)value;

    public static explicit operator Half(ushort value) => (Half)(double)value;

    public static implicit operator Half(byte value) => (Half)(double)value;

    public static implicit operator Half(sbyte value) => (Half)(double)value;

    public static explicit operator double(Half value)
    {
        long magnitude = value._bits & ~SignBit;
        long bits = magnitude >= InfinityBits ? 0x7FFL << 52 | magnitude << Widening
            : (magnitude & InfinityBits) == 0 ? BitConverter.DoubleToInt64Bits(magnitude * Least)
            : (magnitude << Widening) + Rebias;
        return BitConverter.Int64BitsToDouble((long)(value._bits & SignBit) << 48 | bits);
    }

    public static explicit operator float(Half value) => (float)(double)value;

    public static explicit operator int(Half value) => (int)(double)value;

    public static explicit operator long(Half value) => (long)(double)value;

    public static Half operator +(Half left, Half right) => (Half)((float)left + (float)right);

    public static Half operator -(Half left, Half right) => (Half)((float)left - (float)right);

    public static Half operator *(Half left, Half right) => (Half)((float)left * (float)right);

    public static Half operator /(Half left, Half right) => (Half)((float)left / (float)right);

    public static Half operator %(Half left, Half right) => (Half)((float)left % (float)right);

    public static bool operator ==(Half left, Half right) => (double)left == (double)right;
    public static bool operator !=(Half left, Half right) => (double)left != (double)right;

    public static bool operator <(Half left, Half right) => (double)left < (double)right;

    public static bool operator >(Half left, Half right) => (double)left > (double)right;

    public static bool operator <=(Half left, Half right) => (double)left <= (double)right;
    public static bool operator >=(Half left, Half right) => (double)left >= (double)right;

    public static Half operator -(Half value) => new Half(value._bits ^ SignBit);

    public static bool IsNaN(Half value) => double.IsNaN((double)value);

    public static bool IsInfinity(Half value) => double.IsInfinity((double)value);

    public static bool IsFinite(Half value) => double.IsFinite((double)value);

    public static bool IsNegative(Half value) => value._bits >= SignBit;

    public int CompareTo(Half other) => ((double)this).CompareTo((double)other);

    public bool Equals(Half other) => CompareTo(other) == 0;

    public override int GetHashCode() => IsNaN(this) || this == Zero ? _bits & InfinityBits : _bits;

    public override bool Equals(object obj) => obj is Half other && Equals(other);

    public int CompareTo(object obj) => Order.CompareBoxed(this, obj);

    public static explicit operator checked byte(Half value) => checked((byte)(double)value);

    public static explicit operator checked char(Half value) => checked((char)(double)value);

    public static explicit operator checked short(Half value) => checked((short)(double)value);

    public static explicit operator checked int(Half value) => checked((int)(double)value);

    public static explicit operator checked long(Half value) => checked((long)(double)value);

    public static explicit operator checked nint(Half value) => checked((nint)(double)value);

    public static explicit operator checked sbyte(Half value) => checked((sbyte)(double)value);

    public static explicit operator checked Int128(Half value) => checked((Int128)(double)value);

    public static explicit operator checked UInt128(Half value) => checked((UInt128)(double)value);

    public static explicit operator checked ushort(Half value) => checked((ushort)(double)value);

    public static explicit operator checked uint(Half value) => checked((uint)(double)value);

    public static explicit operator checked ulong(Half value) => checked((ulong)(double)value);

    public static explicit operator checked nuint(Half value) => checked((nuint)(double)value);

    public static explicit operator byte(Half value) => (byte)(double)value;

    public static explicit operator char(Half value) => (char)(double)value;

    public static explicit operator short(Half value) => (short)(double)value;

    public static explicit operator nint(Half value) => (nint)(double)value;

    public static explicit operator sbyte(Half value) => (sbyte)(double)value;

    public static explicit operator decimal(Half value) => (decimal)(float)value;

    public static explicit operator Int128(Half value) => (Int128)(double)value;

    public static explicit operator UInt128(Half value) => (UInt128)(double)value;

    public static explicit operator ushort(Half value) => (ushort)(double)value;

    public static explicit operator uint(Half value) => (uint)(double)value;

    public static explicit operator ulong(Half value) => (ulong)(double)value;

    public static explicit operator nuint(Half value) => (nuint)(double)value;

    public static Half operator +(Half value) => value;

    public static Half operator ++(Half value) => value + One;

    public static Half operator --(Half value) => value - One;
}
