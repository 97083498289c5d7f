using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct UInt128 : IBinaryInteger<UInt128>, IMinMaxValue<UInt128>, IUnsignedNumber<UInt128>
{
    internal readonly ulong _lower;
    internal readonly ulong _upper;

    public UInt128(ulong upper, ulong lower)
    {
        _upper = upper;
        _lower = lower;
    }

    public static UInt128 Zero => default(UInt128);

    public static UInt128 One => new UInt128(0, 1);

    public static UInt128 MinValue => ~MaxValue;

    public static UInt128 MaxValue => new UInt128(ulong.MaxValue, ulong.MaxValue);

    public static explicit operator UInt128(sbyte value) => new UInt128((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator checked UInt128(sbyte value) => checked((ulong)value);

    public static implicit operator UInt128(byte value) => new UInt128(0, value);

    public static explicit operator UInt128(short value) => new UInt128((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator checked UInt128(short value) => checked((ulong)value);

    public static implicit operator UInt128(ushort value) => new UInt128(0, value);

    public static implicit operator UInt128(char value) => new UInt128(0, value);

    public static explicit operator UInt128(int value) => new UInt128((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator checked UInt128(int value) => checked((ulong)value);

    public static implicit operator UInt128(uint value) => new UInt128(0, value);

    public static explicit operator UInt128(long value) => new UInt128((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator checked UInt128(long value) => checked((ulong)value);

    public static implicit operator UInt128(ulong value) => new UInt128(0, value);

    public static explicit operator UInt128(double value) => WideIntegers.FromDouble(value);

    public static explicit operator UInt128(float value) => (UInt128)(double)value;

    public static explicit operator UInt128(decimal value) => checked((UInt128)(Int128)value);

    public static explicit operator checked UInt128(double value) =>
        value is >= 0 and < WideIntegers.TwoTo128 ? (UInt128)value : throw new OverflowException();

    public static explicit operator checked UInt128(float value) => checked((UInt128)(double)value);

    public static explicit operator checked UInt128(nint value) => checked((UInt128)(long)value);

    public static explicit operator UInt128(nint value) => (UInt128)(long)value;

    public static implicit operator UInt128(nuint value) => (UInt128)(ulong)value;

    public static explicit operator sbyte(UInt128 value) => (sbyte)value._lower;

    public static explicit operator checked sbyte(UInt128 value) =>
        value <= (ulong)sbyte.MaxValue ? (sbyte)value : throw new OverflowException();

    public static explicit operator byte(UInt128 value) => (byte)value._lower;

    public static explicit operator checked byte(UInt128 value) =>
        value <= (ulong)byte.MaxValue ? (byte)value : throw new OverflowException();

    public static explicit operator short(UInt128 value) => (short)value._lower;

    public static explicit operator checked short(UInt128 value) =>
        value <= (ulong)short.MaxValue ? (short)value : throw new OverflowException();

    public static explicit operator ushort(UInt128 value) => (ushort)value._lower;

    public static explicit operator checked ushort(UInt128 value) =>
        value <= (ulong)ushort.MaxValue ? (ushort)value : throw new OverflowException();

    public static explicit operator char(UInt128 value) => (char)value._lower;

    public static explicit operator checked char(UInt128 value) =>
        value <= (ulong)char.MaxValue ? (char)value : throw new OverflowException();

    public static explicit operator int(UInt128 value) => (int)value._lower;

    public static explicit operator checked int(UInt128 value) =>
        value <= (ulong)int.MaxValue ? (int)value : throw new OverflowException();

    public static explicit operator uint(UInt128 value) => (uint)value._lower;

    public static explicit operator checked uint(UInt128 value) =>
        value <= (ulong)uint.MaxValue ? (uint)value : throw new OverflowException();

    public static explicit operator long(UInt128 value) => (long)value._lower;

    public static explicit operator checked long(UInt128 value) =>
        value <= (ulong)long.MaxValue ? (long)value : throw new OverflowException();

    public static explicit operator ulong(UInt128 value) => (ulong)value._lower;

    public static explicit operator checked ulong(UInt128 value) =>
        value <= (ulong)ulong.MaxValue ? (ulong)value : throw new OverflowException();

    public static explicit operator Int128(UInt128 value) => new Int128(value._upper, value._lower);

    public static explicit operator checked Int128(UInt128 value) =>
        (long)value._upper >= 0 ? (Int128)value : throw new OverflowException();

    public static explicit operator double(UInt128 value) => WideIntegers.ToDouble(value);

    public static explicit operator float(UInt128 value) => (float)(double)value;

    public static explicit operator decimal(UInt128 value) =>
        value._upper <= uint.MaxValue ? new decimal(value, isNegative: false) : throw Errors.Overflow("Decimal");

    public static UInt128 operator +(UInt128 left, UInt128 right)
    {
        ulong lower = left._lower + right._lower;
        return new UInt128(left._upper + right._upper + (lower < left._lower ? 1UL : 0UL), lower);
    }

    public static UInt128 operator -(UInt128 left, UInt128 right) =>
        new UInt128(left._upper - right._upper - (left._lower < right._lower ? 1UL : 0UL), left._lower - right._lower);

    public static UInt128 operator *(UInt128 left, UInt128 right) =>
        new UInt128(
            Intrinsics.MultiplyHigh(left._lower, right._lower) + left._upper * right._lower + left._lower * right._upper,
            left._lower * right._lower);

    public static UInt128 operator /(UInt128 left, UInt128 right)
    {
        if (right == Zero)
            Faults.DivideByZero();
        BigIntegers.Divide128(ref left, ref right);
        return left;
    }

    public static UInt128 operator checked /(UInt128 left, UInt128 right) => left / right;

    public static UInt128 operator %(UInt128 left, UInt128 right) =>
        right._upper == 0 && right._lower != 0
            ? new UInt128(0, BigIntegers.Remainder128(left._upper, left._lower, right._lower))
            : left - left / right * right;

    public static UInt128 operator checked +(UInt128 left, UInt128 right) =>
        right <= ~left ? left + right : throw new OverflowException();

    public static UInt128 operator checked -(UInt128 left, UInt128 right) =>
        right <= left ? left - right : throw new OverflowException();

    public static UInt128 operator checked *(UInt128 left, UInt128 right) => WideIntegers.CheckedProduct(left, right);

    public static UInt128 operator &(UInt128 left, UInt128 right) =>
        new UInt128(left._upper & right._upper, left._lower & right._lower);

    public static UInt128 operator |(UInt128 left, UInt128 right) =>
        new UInt128(left._upper | right._upper, left._lower | right._lower);

    public static UInt128 operator ^(UInt128 left, UInt128 right) =>
        new UInt128(left._upper ^ right._upper, left._lower ^ right._lower);

    public static UInt128 operator ~(UInt128 value) => new UInt128(~value._upper, ~value._lower);

    public static UInt128 operator +(UInt128 value) => value;

    public static UInt128 operator -(UInt128 value) => Zero - value;

    public static UInt128 operator checked -(UInt128 value) => checked(Zero - value);

    public static UInt128 operator ++(UInt128 value) => value + One;

    public static UInt128 operator checked ++(UInt128 value) => checked(value + One);

    public static UInt128 operator --(UInt128 value) => value - One;

    public static UInt128 operator checked --(UInt128 value) => checked(value - One);

    public static UInt128 operator <<(UInt128 value, int shiftAmount) =>
        (shiftAmount & 64) != 0
            ? new UInt128(value._lower << shiftAmount, 0)
            : new UInt128((value._upper << shiftAmount) | (value._lower >> 1 >> ~shiftAmount), value._lower << shiftAmount);

    public static UInt128 operator >>>(UInt128 value, int shiftAmount) =>
        (shiftAmount & 64) != 0
            ? new UInt128(0, value._upper >> shiftAmount)
            : new UInt128(value._upper >> shiftAmount, (value._lower >> shiftAmount) | (value._upper << 1 << ~shiftAmount));

    public static UInt128 operator >>(UInt128 value, int shiftAmount) => value >>> shiftAmount;

    public static bool operator ==(UInt128 left, UInt128 right) =>
        left._lower == right._lower && left._upper == right._upper;
    public static bool operator !=(UInt128 left, UInt128 right) => !(left == right);

    public static bool operator <(UInt128 left, UInt128 right) =>
        left._upper != right._upper ? left._upper < right._upper : left._lower < right._lower;

    public static bool operator >(UInt128 left, UInt128 right) => right < left;

    public static bool operator <=(UInt128 left, UInt128 right) => !(right < left);
    public static bool operator >=(UInt128 left, UInt128 right) => !(left < right);

    public static UInt128 Min(UInt128 x, UInt128 y) => x <= y ? x : y;

    public static UInt128 Max(UInt128 x, UInt128 y) => x >= y ? x : y;

    public static UInt128 Clamp(UInt128 value, UInt128 min, UInt128 max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return Min(Max(value, min), max);
    }

    public static int Sign(UInt128 value) => value.CompareTo(Zero);

    public static (UInt128 Quotient, UInt128 Remainder) DivRem(UInt128 left, UInt128 right) =>
        ValueTuple.Create(left / right, left % right);

    public static bool IsEvenInteger(UInt128 value) => (value._lower & 1) == 0;

    public static bool IsOddInteger(UInt128 value) => (value._lower & 1) != 0;

    public static bool IsPow2(UInt128 value) => value > Zero && PopCount(value) == One;

    public static UInt128 PopCount(UInt128 value) => ulong.PopCount(value._upper) + ulong.PopCount(value._lower);

    public static UInt128 LeadingZeroCount(UInt128 value) =>
        value._upper != 0 ? ulong.LeadingZeroCount(value._upper) : 64 + ulong.LeadingZeroCount(value._lower);

    public static UInt128 TrailingZeroCount(UInt128 value) =>
        value._lower != 0 ? ulong.TrailingZeroCount(value._lower) : 64 + ulong.TrailingZeroCount(value._upper);

    public static UInt128 Log2(UInt128 value) => 127 - LeadingZeroCount(value | One);

    public static UInt128 RotateLeft(UInt128 value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static UInt128 RotateRight(UInt128 value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    public static UInt128 CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, UInt128>(value, Narrowing.Checked);

    public static UInt128 CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, UInt128>(value, Narrowing.Saturating);

    public static UInt128 CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, UInt128>(value, Narrowing.Truncating);

    public static UInt128 Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static UInt128 Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static UInt128 Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(s), style, provider);

    public static UInt128 Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out UInt128 result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out UInt128 result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out UInt128 result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static UInt128 Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        WideIntegers.Parse(s, style, provider, false);

    public static UInt128 Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out UInt128 result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out UInt128 result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out UInt128 result) =>
        WideIntegers.TryParse(s, style, provider, false, out result) == ParseStatus.Parsed;

    public static UInt128 Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Chars.FromUtf8(utf8Text), provider);

    public static UInt128 Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
            Parse(Chars.FromUtf8(utf8Text), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
            Chars.TryCopy(ToString(format.ToString(), provider), utf8Destination, out bytesWritten);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out UInt128 result) =>
        TryParse(Chars.FromUtf8(utf8Text), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out UInt128 result) =>
        TryParse(Chars.FromUtf8(utf8Text), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out UInt128 result) =>
        TryParse(Chars.FromUtf8(utf8Text), style, provider, out result);

    public int CompareTo(UInt128 value) =>
        _upper != value._upper ? _upper.CompareTo(value._upper) : _lower.CompareTo(value._lower);

    public bool Equals(UInt128 other) => this == other;

    public override int GetHashCode() => HashCode.Combine(_lower, _upper);

    public override bool Equals(object obj) => obj is UInt128 other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() => ToString(null, null);

    public string ToString(string format, IFormatProvider provider) =>
        WideIntegers.Format(this, false, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Chars.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);

    static UInt128 IAdditiveIdentity<UInt128, UInt128>.AdditiveIdentity => Zero;

    static UInt128 IMultiplicativeIdentity<UInt128, UInt128>.MultiplicativeIdentity => One;

    public static explicit operator checked nint(UInt128 value) => checked((nint)(long)value);

    public static explicit operator checked nuint(UInt128 value) => checked((nuint)(ulong)value);

    public static explicit operator nint(UInt128 value) => (nint)(long)value;

    public static explicit operator Half(UInt128 value) => (Half)(double)value;

    public static explicit operator nuint(UInt128 value) => (nuint)(ulong)value;

    int IBinaryInteger<UInt128>.GetByteCount() => 16;
}
