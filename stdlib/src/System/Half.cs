using System.Globalization;
using Minics;

namespace System;

/// <summary>Arithmetic is done in float and rounded back.</summary>
public readonly struct Half : IComparable, IComparable<Half>, IEquatable<Half>, IFormattable
{
    private const int SignBit = 0x8000;
    private const int InfinityBits = 0x7C00;
    private readonly ushort _bits;

    private Half(int bits) => _bits = (ushort)bits;

    public static Half Zero => new Half(0);

    public static Half NegativeOne => -One;
    public static Half NegativeZero => -Zero;
    public static Half Pi => (Half)Math.PI;
    public static Half E => (Half)Math.E;
    public static Half One => new Half(0x3C00);

    public static Half Epsilon => new Half(1);

    public static Half MaxValue => new Half(InfinityBits - 1);

    public static Half MinValue => new Half(SignBit | (InfinityBits - 1));

    public static Half PositiveInfinity => new Half(InfinityBits);

    public static Half NegativeInfinity => new Half(SignBit | InfinityBits);

    public static Half NaN => new Half(0xFE00);

    public static explicit operator Half(double value)
    {
        double magnitude = Math.Abs(value);
        int exponent = Math.Clamp(Math.ILogB(magnitude), -14, 16);
        int bits = double.IsNaN(value)
            ? 0x7E00
            : (int)Math.Min(((exponent + 14) << 10) + Math.Round(Math.ScaleB(magnitude, 10 - exponent)), InfinityBits);
        return new Half(double.IsNegative(value) ? SignBit | bits : bits);
    }

    public static explicit operator Half(float value) => (Half)(double)value;

    public static explicit operator Half(int value) => (Half)(double)value;

    public static explicit operator Half(long value) => (Half)(double)value;

    public static explicit operator Half(char value) => (Half)(double)value;

    public static explicit operator Half(decimal value) => (Half)(double)value;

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
        int exponent = (value._bits >> 10) & 31, fraction = value._bits & 1023;
        double magnitude = exponent == 31
            ? (fraction == 0 ? double.PositiveInfinity : double.NaN)
            : Math.ScaleB(exponent == 0 ? 2 * fraction : 1024 + fraction, exponent - 25);
        return value._bits >= SignBit ? -magnitude : magnitude;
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

    public static bool IsNegative(Half value) => double.IsNegative((double)value);

    public static Half Parse(string s) => (Half)double.Parse(s);

    public static bool TryParse(string s, out Half result)
    {
        bool parsed = double.TryParse(s, out double value);
        result = (Half)value;
        return parsed;
    }

    public int CompareTo(Half other) => ((double)this).CompareTo((double)other);

    public bool Equals(Half other) => CompareTo(other) == 0;

    public override int GetHashCode() => ((double)this).GetHashCode();

    public override bool Equals(object obj) => obj is Half other && Equals(other);

    public int CompareTo(object obj) => Order.CompareBoxed(this, obj);

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider)
    {
        if (!string.IsNullOrEmpty(format) && format != "G" && format != "R")
            return ((double)this).ToString(format, provider);
        for (int digits = 1; ; digits++)
        {
            double shorter = double.Parse(
                ((double)this).ToString("G" + digits, CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);
            if (Equals((Half)shorter))
                return shorter.ToString(provider);
        }
    }

    public static Half Abs(Half value) => (Half)float.Abs((float)value);

    public static Half Ceiling(Half x) => (Half)float.Ceiling((float)x);

    public static Half Clamp(Half value, Half min, Half max) => (Half)float.Clamp((float)value, (float)min, (float)max);

    public static Half Cos(Half x) => (Half)float.Cos((float)x);

    public static Half Exp(Half x) => (Half)float.Exp((float)x);

    public static Half Floor(Half x) => (Half)float.Floor((float)x);

    public static bool IsInteger(Half value) => float.IsInteger((float)value);

    public static bool IsNegativeInfinity(Half value) => float.IsNegativeInfinity((float)value);

    public static bool IsPositive(Half value) => float.IsPositive((float)value);

    public static bool IsPositiveInfinity(Half value) => float.IsPositiveInfinity((float)value);

    public static Half Log(Half x) => (Half)float.Log((float)x);

    public static Half Log(Half x, Half newBase) => (Half)float.Log((float)x, (float)newBase);

    public static Half Max(Half x, Half y) => (Half)float.Max((float)x, (float)y);

    public static Half Min(Half x, Half y) => (Half)float.Min((float)x, (float)y);

    public static Half Parse(ReadOnlySpan<char> s, IFormatProvider provider) => (Half)double.Parse(s, provider);

    public static Half Parse(string s, IFormatProvider provider) => (Half)double.Parse(s, provider);

    public static Half Parse(string s, NumberStyles style) => (Half)double.Parse(s, style);

    public static Half Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Float | NumberStyles.AllowThousands,
        IFormatProvider provider = null) => (Half)double.Parse(s, style, provider);

    public static Half Parse(
        string s, NumberStyles style = NumberStyles.Float | NumberStyles.AllowThousands, IFormatProvider provider = null) =>
            (Half)double.Parse(s, style, provider);

    public static Half Pow(Half x, Half y) => (Half)float.Pow((float)x, (float)y);

    public static Half Round(Half x) => (Half)float.Round((float)x);

    public static Half Round(Half x, MidpointRounding mode) => (Half)float.Round((float)x, mode);

    public static Half Round(Half x, int digits) => (Half)float.Round((float)x, digits);

    public static Half Round(Half x, int digits, MidpointRounding mode) => (Half)float.Round((float)x, digits, mode);

    public static int Sign(Half value) => float.Sign((float)value);

    public static Half Sin(Half x) => (Half)float.Sin((float)x);

    public static Half Sqrt(Half x) => (Half)float.Sqrt((float)x);

    public static Half Truncate(Half x) => (Half)float.Truncate((float)x);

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
