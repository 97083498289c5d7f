using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

/// <summary>A 96-bit magnitude, a sign and a scale. The arithmetic is in natives, which know this layout.</summary>
public readonly struct Decimal : IFloatingPoint<decimal>, IMinMaxValue<decimal>, IConvertibleValue,
        ISerializableOnDotNet
{
    public const decimal Zero = 0m;
    public const decimal One = 1m;
    public const decimal MinusOne = -1m;
    public const decimal MaxValue = 79228162514264337593543950335m;
    public const decimal MinValue = -79228162514264337593543950335m;

    /// <summary>The exponent of the last power of ten that 64 bits hold.</summary>
    private const int MostNarrowPower = 19;

    /// <summary>The sign in the top bit and the scale in the third byte.</summary>
    private readonly int _flags;

    private readonly uint _high;
    private readonly ulong _low;

    public Decimal(int value) : this((long)value) { }

    public Decimal(uint value) : this(0, 0, value) { }

    public Decimal(long value) : this(value < 0 ? int.MinValue : 0, 0, (ulong)(value < 0 ? -value : value)) { }

    public Decimal(ulong value) : this(0, 0, value) { }

    public Decimal(float value) => this = FromReal(value, 7);

    public Decimal(double value) => this = FromReal(value, 15);

    public Decimal(int[] bits) : this(new ReadOnlySpan<int>(bits ?? throw new ArgumentNullException(nameof(bits)))) { }

    public Decimal(ReadOnlySpan<int> bits)
    {
        const int SignAndScale = int.MinValue | 0xFF0000;
        if (bits.Length != 4 || (bits[3] & ~SignAndScale) != 0 || (byte)(bits[3] >> 16) > 28)
            throw new ArgumentException(
                "Decimal constructor requires an array or span of four valid decimal bytes.");
        this = new decimal(bits[0], bits[1], bits[2], bits[3] < 0, (byte)(bits[3] >> 16));
    }

    /// <summary>A whole number, whose magnitude the caller has found to fit.</summary>
    internal Decimal(UInt128 magnitude, bool isNegative)
        : this(isNegative ? int.MinValue : 0, (uint)magnitude._upper, magnitude._lower) { }

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
        : this((isNegative ? int.MinValue : 0) | (scale << 16), (uint)hi, ((ulong)(uint)mid << 32) | (uint)lo)
    {
        if (scale > 28)
            ArgumentOutOfRangeException.ThrowIfGreaterThan<int>(scale, 28, nameof(scale));
    }

    private Decimal(int flags, uint high, ulong low)
    {
        _flags = flags;
        _high = high;
        _low = low;
    }

    public byte Scale => (byte)(_flags >> 16);

    internal UInt128 Magnitude => new UInt128(_high, _low);

    private static ReadOnlySpan<ulong> PowersOfTen =>
    [
        1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000, 10_000_000_000,
        100_000_000_000, 1_000_000_000_000, 10_000_000_000_000, 100_000_000_000_000, 1_000_000_000_000_000,
        10_000_000_000_000_000, 100_000_000_000_000_000, 1_000_000_000_000_000_000, 10_000_000_000_000_000_000,
    ];

    private static ReadOnlySpan<double> RealPowersOfTen =>
    [
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22, 1e23, 1e24, 1e25, 1e26, 1e27, 1e28,
    ];

    private bool IsZero => _high == 0 && _low == 0;

    /// <summary>This and the next are the words that the natives take.</summary>
    internal ulong Upper => (ulong)_high << 32 | (uint)_flags;

    internal ulong Low => _low;

    public static implicit operator decimal(sbyte value) => new decimal((int)value);

    public static explicit operator sbyte(decimal value) =>
        (sbyte)value.ToInteger(sbyte.MinValue, (ulong)sbyte.MaxValue, "signed byte");

    public static implicit operator decimal(byte value) => new decimal((int)value);

    public static explicit operator byte(decimal value) => (byte)value.ToInteger(byte.MinValue, byte.MaxValue, "unsigned byte");

    public static implicit operator decimal(short value) => new decimal((int)value);

    public static explicit operator short(decimal value) =>
        (short)value.ToInteger(short.MinValue, (ulong)short.MaxValue, "Int16");

    public static implicit operator decimal(ushort value) => new decimal((int)value);

    public static explicit operator ushort(decimal value) => (ushort)value.ToInteger(ushort.MinValue, ushort.MaxValue, "UInt16");

    public static implicit operator decimal(int value) => new decimal(value);

    public static explicit operator int(decimal value) => (int)value.ToInteger(int.MinValue, int.MaxValue, "Int32");

    public static implicit operator decimal(uint value) => new decimal(value);

    public static explicit operator uint(decimal value) => (uint)value.ToInteger(uint.MinValue, uint.MaxValue, "UInt32");

    public static implicit operator decimal(long value) => new decimal(value);

    public static explicit operator long(decimal value) => (long)value.ToInteger(long.MinValue, long.MaxValue, "Int64");

    public static implicit operator decimal(ulong value) => new decimal(value);

    public static explicit operator ulong(decimal value) => (ulong)value.ToInteger(0, ulong.MaxValue, "UInt64");

    public static implicit operator decimal(char value) => new decimal((int)value);

    public static explicit operator char(decimal value) => (char)value.ToInteger(char.MinValue, char.MaxValue, "character");

    public static sbyte ToSByte(decimal value) => (sbyte)value;

    public static byte ToByte(decimal value) => (byte)value;

    public static short ToInt16(decimal value) => (short)value;

    public static ushort ToUInt16(decimal value) => (ushort)value;

    public static int ToInt32(decimal d) => (int)d;

    public static uint ToUInt32(decimal d) => (uint)d;

    public static long ToInt64(decimal d) => (long)d;

    public static ulong ToUInt64(decimal d) => (ulong)d;

    public static float ToSingle(decimal d) => (float)d;

    public static double ToDouble(decimal d) => (double)d;

    public static explicit operator decimal(float value) => new decimal(value);

    public static explicit operator decimal(double value) => new decimal(value);

    public static explicit operator float(decimal value) => (float)(double)value;

    public static explicit operator double(decimal value)
    {
        double divisor = RealPowersOfTen[value.Scale];
        bool isNarrow = value._high == 0 && (long)value._low >= 0;
        double whole = isNarrow ? (long)value._low : value._low + value._high * WideIntegers.TwoTo64;
        double magnitude = whole / divisor;
        return value._flags < 0 ? -magnitude : magnitude;
    }

    public static decimal operator +(decimal d) => d;

    public static decimal operator -(decimal d) => new decimal(d._flags ^ int.MinValue, d._high, d._low);

    public static decimal operator ++(decimal d) => d + new decimal(1);

    public static decimal operator --(decimal d) => d - new decimal(1);

    public static decimal operator +(decimal d1, decimal d2)
    {
        if (TryAlign(d1, d2, out long left, out long right) && (left + right != 0 || d1.Scale == d2.Scale))
        {
            bool isNegative = left + right == 0 ? d1._flags < 0 : left + right < 0;
            int flags = (isNegative ? int.MinValue : 0) | Math.Max(d1.Scale, d2.Scale) << 16;
            return new decimal(flags, 0, (ulong)Math.Abs(left + right));
        }
        if (!Decimals.Add(d1.Upper, d1._low, d2.Upper, d2._low, out decimal result))
            Overflow();
        return result;
    }

    public static decimal operator -(decimal d1, decimal d2) => d1 + -d2;

    public static decimal operator *(decimal d1, decimal d2)
    {
        ulong high = Intrinsics.MultiplyHigh(d1._low, d2._low);
        if ((d1._high | d2._high | high >> 32) == 0 && d1.Scale + d2.Scale <= 28
            && ((d1._low | d2._low) <= uint.MaxValue || d1._low != 0 && d2._low != 0))
            return new decimal(d1._flags + d2._flags, (uint)high, d1._low * d2._low);
        if (!Decimals.Multiply(d1.Upper, d1._low, d2.Upper, d2._low, out decimal result))
            Overflow();
        return result;
    }

    public static decimal operator /(decimal d1, decimal d2)
    {
        if (d2.IsZero)
            Faults.DivideByZero();
        if (!Decimals.Divide(d1.Upper, d1._low, d2.Upper, d2._low, out decimal result))
            Overflow();
        return result;
    }

    public static decimal operator %(decimal d1, decimal d2)
    {
        if (d2.IsZero)
            Faults.DivideByZero();
        Decimals.Remainder(d1.Upper, d1._low, d2.Upper, d2._low, out decimal result);
        return result;
    }

    public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;

    public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;

    public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;

    public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;
    public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;

    public static decimal Add(decimal d1, decimal d2) => d1 + d2;

    public static decimal Subtract(decimal d1, decimal d2) => d1 - d2;

    public static decimal Multiply(decimal d1, decimal d2) => d1 * d2;

    public static decimal Divide(decimal d1, decimal d2) => d1 / d2;

    public static decimal Remainder(decimal d1, decimal d2) => d1 % d2;

    public static decimal Negate(decimal d) => -d;

    public static int Compare(decimal d1, decimal d2) =>
        d1.Upper == d2.Upper && d1._flags >= 0 ? d1._low.CompareTo(d2._low)
            : TryAlign(d1, d2, out long left, out long right) ? left.CompareTo(right)
            : Decimals.Compare(d1.Upper, d1._low, d2.Upper, d2._low);

    public static bool Equals(decimal d1, decimal d2) => d1 == d2;

    public static decimal Abs(decimal value) => value._flags < 0 ? -value : value;

    public static int Sign(decimal d) => d.IsZero ? 0 : d._flags < 0 ? -1 : 1;

    public static decimal Min(decimal x, decimal y) => x < y ? x : y;

    public static decimal Max(decimal x, decimal y) => x >= y ? x : y;

    public static decimal Clamp(decimal value, decimal min, decimal max) => Math.Clamp(value, min, max);

    public static decimal CopySign(decimal value, decimal sign) => IsNegative(value) == IsNegative(sign) ? value : -value;

    public static decimal MaxMagnitude(decimal x, decimal y) => Abs(x) > Abs(y) || (Abs(x) == Abs(y) && !IsNegative(x)) ? x : y;

    public static decimal MinMagnitude(decimal x, decimal y) => Abs(x) < Abs(y) || (Abs(x) == Abs(y) && IsNegative(x)) ? x : y;

    public static bool IsNegative(decimal value) => value._flags < 0;

    public static bool IsPositive(decimal value) => value._flags >= 0;

    public static bool IsInteger(decimal value) => value == Truncate(value);

    public static bool IsEvenInteger(decimal value) => (value % 2).IsZero;

    public static bool IsOddInteger(decimal value) => Abs(value % 2) == 1;

    public static decimal Floor(decimal d) => Round(d, 0, MidpointRounding.ToNegativeInfinity);

    public static decimal Ceiling(decimal d) => Round(d, 0, MidpointRounding.ToPositiveInfinity);

    public static decimal Truncate(decimal d) => Round(d, 0, MidpointRounding.ToZero);

    public static decimal Round(decimal d) => Round(d, 0, MidpointRounding.ToEven);

    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);

    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        if ((uint)decimals > 28)
            throw new ArgumentOutOfRangeException(
                nameof(decimals), "Decimal can only round to between 0 and 28 digits of precision.");
        if ((uint)mode > (uint)MidpointRounding.ToPositiveInfinity)
            throw Numbers.BadRounding(mode);
        return decimals < d.Scale ? d.Rounded(decimals, mode) : d;
    }

    public static int[] GetBits(decimal d)
    {
        var bits = new int[4];
        GetBits(d, bits);
        return bits;
    }

    public static int GetBits(decimal d, Span<int> destination) =>
        TryGetBits(d, destination, out int written)
            ? written
            : throw new ArgumentException("Destination is too short.", nameof(destination));

    public static bool TryGetBits(decimal d, Span<int> destination, out int valuesWritten)
    {
        bool fits = destination.Length >= 4;
        valuesWritten = fits ? 4 : 0;
        if (fits)
        {
            destination[0] = (int)d._low;
            destination[1] = (int)(d._low >> 32);
            destination[2] = (int)d._high;
            destination[3] = d._flags;
        }
        return fits;
    }

    /// <summary>Whether the fraction has no trailing zero.</summary>
    public static bool IsCanonical(decimal value) => value.Scale == 0 || value.Magnitude % 10 != 0;

    public TypeCode GetTypeCode() => TypeCode.Decimal;

    public bool Equals(decimal value) => this == value;

    public int CompareTo(decimal value) => Compare(this, value);

    public override int GetHashCode() => Decimals.Hash(Upper, _low);

    public override bool Equals(object value) => value is decimal other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() => ToString(null, null);

    public string ToString(string format, IFormatProvider provider) =>
        Numbers.ToString(NumberKind.Decimal, (long)_low, (long)Upper, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Numbers.TryFormat(NumberKind.Decimal, (long)_low, (long)Upper, destination, out charsWritten, format, provider);

    public static decimal Parse(string s) => Parse(Chars.Required(s), NumberStyles.Number, null);

    public static decimal Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static decimal Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(s), style, provider);

    public static decimal Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Number, provider);

    public static bool TryParse(string s, out decimal result) => TryParse(s.AsSpan(), NumberStyles.Number, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out decimal result) =>
        TryParse(s.AsSpan(), NumberStyles.Number, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static decimal Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Number, IFormatProvider provider = null)
    {
        ParseStatus status = Read(s, style, provider, out decimal result);
        if (status == ParseStatus.Overflow)
            Overflow();
        return status == ParseStatus.Parsed ? result : throw Errors.BadInput(s);
    }

    public static decimal Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Number, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out decimal result) => TryParse(s, NumberStyles.Number, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out decimal result) =>
        TryParse(s, NumberStyles.Number, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        Read(s, style, provider, out result) == ParseStatus.Parsed;

    public static decimal Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static decimal Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Number, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), Numbers.Utf8RealStyle(style), provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out decimal result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out decimal result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out decimal result) =>
        TryParse(
            Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]),
            Numbers.Utf8RealStyle(style), provider, out result);

    public static decimal CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, decimal>(value, Narrowing.Checked);

    public static decimal CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, decimal>(value, Narrowing.Saturating);

    public static decimal CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, decimal>(value, Narrowing.Truncating);

    static int INumberBase<decimal>.Radix => 10;
    static decimal INumberBase<decimal>.Zero => 0;

    static decimal INumberBase<decimal>.One => 1;

    static decimal IAdditiveIdentity<decimal, decimal>.AdditiveIdentity => 0;

    static decimal IMultiplicativeIdentity<decimal, decimal>.MultiplicativeIdentity => 1;

    static decimal ISignedNumber<decimal>.NegativeOne => -1;

    static decimal IMinMaxValue<decimal>.MinValue => MinValue;

    static decimal IMinMaxValue<decimal>.MaxValue => MaxValue;

    static decimal IFloatingPointConstants<decimal>.E => 2.7182818284590452353602874714m;

    static decimal IFloatingPointConstants<decimal>.Pi => 3.1415926535897932384626433833m;

    static decimal IFloatingPointConstants<decimal>.Tau => 6.2831853071795864769252867666m;

    /// <summary>Two numbers as integers at the larger scale, if they are small enough to add in a long.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool TryAlign(decimal d1, decimal d2, out long left, out long right)
    {
        const ulong Limit = 1UL << 58;
        if ((d1._high | d2._high) != 0)
        {
            left = right = 0;
            return false;
        }
        ulong first = d1._low, second = d2._low;
        int gap = d1.Scale - d2.Scale;
        for (; gap < 0 && first < Limit; gap++)
            first *= 10;
        for (; gap > 0 && second < Limit; gap--)
            second *= 10;
        left = d1._flags < 0 ? -(long)first : (long)first;
        right = d2._flags < 0 ? -(long)second : (long)second;
        return gap == 0 && (first | second) >> 62 == 0;
    }

    /// <summary>
    /// Keeps a number of significant digits. The scaling is in floating point, as on .NET, where it decides the last one.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static decimal FromReal(double value, int digits)
    {
        const int Log10Of2In18Bits = 78_913;
        ReadOnlySpan<double> powers = RealPowersOfTen;
        double size = Math.Abs(value);
        int exponent = (int)(BitConverter.DoubleToInt64Bits(size) >> 52) - 1022;
        if (exponent > 96)
            Overflow();
        if (exponent < -94)
            return default;
        int scale = Math.Min(digits - 1 - (exponent * Log10Of2In18Bits >> 18), 28);
        if (scale == -1 && size < powers[digits])
            scale = 0;
        double scaled = scale < 0 ? size / powers[-scale] : size * powers[scale];
        if (scaled < powers[digits - 1] && scale < 28)
        {
            scaled *= 10;
            scale++;
        }
        ulong whole = (ulong)(long)Math.Round(scaled);
        int sign = (int)(BitConverter.DoubleToInt64Bits(value) >> 32) & int.MinValue;
        // All digits but one may be dropped as zeros, so a value that rounded up to a power of ten keeps one.
        return scale >= 0 && whole % 10 != 0
            ? new decimal(sign | scale << 16, 0, whole)
            : FromScaled(sign, whole, scale, Math.Min(scale, digits - 1));
    }

    /// <summary>The scale may be negative. Up to fifteen zeros may be dropped.</summary>
    private static decimal FromScaled(int sign, ulong whole, int scale, int mostZeros)
    {
        if (whole == 0)
            return default;
        if (scale < 0)
        {
            int narrow = Math.Min(-scale, MostNarrowPower);
            UInt128 magnitude = (UInt128)whole * PowersOfTen[narrow] * PowersOfTen[-scale - narrow];
            if (magnitude._upper > uint.MaxValue)
                Overflow();
            return new decimal(magnitude, sign != 0);
        }
        int allowed = mostZeros;
        DropZeros(ref whole, ref allowed, 8, 100_000_000);
        DropZeros(ref whole, ref allowed, 4, 10_000);
        DropZeros(ref whole, ref allowed, 2, 100);
        DropZeros(ref whole, ref allowed, 1, 10);
        return new decimal(sign | (scale - mostZeros + allowed) << 16, 0, whole);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void DropZeros(ref ulong whole, ref int allowed, int zeros, ulong power)
    {
        if (allowed < zeros || whole % power != 0)
            return;
        whole /= power;
        allowed -= zeros;
    }

    private static ParseStatus Read(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        Decimals.Parse(ref s._reference, s.Length, Numbers.RealStyle(style), Numbers.Symbols(provider), out result);

    private static void Overflow() => throw Errors.Overflow("Decimal");

    /// <summary>To fewer places than it has.</summary>
    private decimal Rounded(int places, MidpointRounding mode)
    {
        int gap = Scale - places;
        UInt128 whole;
        int againstHalf;
        bool isExact;
        if (_high == 0 && gap <= MostNarrowPower)
        {
            ulong divisor = PowersOfTen[gap];
            (ulong quotient, ulong remainder) = Math.DivRem(_low, divisor);
            whole = quotient;
            againstHalf = remainder.CompareTo(divisor / 2);
            isExact = remainder == 0;
        }
        else
        {
            int narrow = Math.Min(gap, MostNarrowPower);
            UInt128 divisor = (UInt128)PowersOfTen[narrow] * PowersOfTen[gap - narrow];
            whole = Magnitude / divisor;
            UInt128 remainder = Magnitude - whole * divisor;
            againstHalf = remainder.CompareTo(divisor >> 1);
            isExact = remainder == 0;
        }
        bool roundsAway = mode switch
        {
            MidpointRounding.ToEven => againstHalf + (int)(whole._lower & 1) > 0,
            MidpointRounding.AwayFromZero => againstHalf >= 0,
            MidpointRounding.ToNegativeInfinity => !isExact && _flags < 0,
            MidpointRounding.ToPositiveInfinity => !isExact && _flags >= 0,
            _ => false
        };
        whole += roundsAway ? 1UL : 0UL;
        return new decimal(_flags & int.MinValue | places << 16, (uint)whole._upper, whole._lower);
    }

    private long ToInteger(long min, ulong max, string typeName)
    {
        decimal whole = Scale == 0 ? this : Rounded(0, MidpointRounding.ToZero);
        if (whole._high != 0 || whole._low > (whole._flags < 0 ? (ulong)-min : max))
            throw Errors.Overflow(typeName);
        return whole._flags < 0 ? -(long)whole._low : (long)whole._low;
    }
}
