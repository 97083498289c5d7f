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

    public static explicit operator Half(float value) => (Half)(double)value;

    public static explicit operator Half(int value) => (Half)(double)value;

    public static explicit operator Half(long value) => (Half)(double)value;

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
}
