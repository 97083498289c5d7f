using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct Int128 : IBinaryInteger<Int128>, IMinMaxValue<Int128>, ISignedNumber<Int128>
{
    internal readonly ulong _lower;
    internal readonly ulong _upper;

    public Int128(ulong upper, ulong lower)
    {
        _upper = upper;
        _lower = lower;
    }

    public static Int128 Zero => default(Int128);

    public static Int128 One => new Int128(0, 1);

    public static Int128 MinValue => ~MaxValue;

    public static Int128 MaxValue => new Int128(long.MaxValue, ulong.MaxValue);

    public static Int128 NegativeOne => ~Zero;

    public static implicit operator Int128(sbyte value) => new Int128((ulong)((long)value >> 63), (ulong)value);

    public static implicit operator Int128(byte value) => new Int128(0, value);

    public static implicit operator Int128(short value) => new Int128((ulong)((long)value >> 63), (ulong)value);

    public static implicit operator Int128(ushort value) => new Int128(0, value);

    public static implicit operator Int128(char value) => new Int128(0, value);

    public static implicit operator Int128(int value) => new Int128((ulong)((long)value >> 63), (ulong)value);

    public static implicit operator Int128(uint value) => new Int128(0, value);

    public static implicit operator Int128(long value) => new Int128((ulong)((long)value >> 63), (ulong)value);

    public static implicit operator Int128(ulong value) => new Int128(0, value);

    public static explicit operator Int128(double value)
    {
        if (Math.Abs(value) >= WideIntegers.TwoTo127)
            return value < 0 ? MinValue : MaxValue;
        var magnitude = (Int128)WideIntegers.FromDouble(Math.Abs(value));
        return value < 0 ? -magnitude : magnitude;
    }

    public static explicit operator Int128(float value) => (Int128)(double)value;

    public static explicit operator Int128(decimal value)
    {
        var magnitude = (Int128)decimal.Truncate(value).Magnitude;
        return decimal.IsNegative(value) ? -magnitude : magnitude;
    }

    public static explicit operator checked Int128(double value) =>
        value is >= -WideIntegers.TwoTo127 and < WideIntegers.TwoTo127 ? (Int128)value : throw new OverflowException();

    public static explicit operator checked Int128(float value) => checked((Int128)(double)value);

    public static implicit operator Int128(nint value) => (Int128)(long)value;

    public static implicit operator Int128(nuint value) => (Int128)(ulong)value;

    public static explicit operator sbyte(Int128 value) => (sbyte)value._lower;

    public static explicit operator checked sbyte(Int128 value) =>
        value == (Int128)(sbyte)value ? (sbyte)value : throw new OverflowException();

    public static explicit operator byte(Int128 value) => (byte)value._lower;

    public static explicit operator checked byte(Int128 value) =>
        value == (Int128)(byte)value ? (byte)value : throw new OverflowException();

    public static explicit operator short(Int128 value) => (short)value._lower;

    public static explicit operator checked short(Int128 value) =>
        value == (Int128)(short)value ? (short)value : throw new OverflowException();

    public static explicit operator ushort(Int128 value) => (ushort)value._lower;

    public static explicit operator checked ushort(Int128 value) =>
        value == (Int128)(ushort)value ? (ushort)value : throw new OverflowException();

    public static explicit operator char(Int128 value) => (char)value._lower;

    public static explicit operator checked char(Int128 value) =>
        value == (Int128)(char)value ? (char)value : throw new OverflowException();

    public static explicit operator int(Int128 value) => (int)value._lower;

    public static explicit operator checked int(Int128 value) =>
        value == (Int128)(int)value ? (int)value : throw new OverflowException();

    public static explicit operator uint(Int128 value) => (uint)value._lower;

    public static explicit operator checked uint(Int128 value) =>
        value == (Int128)(uint)value ? (uint)value : throw new OverflowException();

    public static explicit operator long(Int128 value) => (long)value._lower;

    public static explicit operator checked long(Int128 value) =>
        value == (Int128)(long)value ? (long)value : throw new OverflowException();

    public static explicit operator ulong(Int128 value) => (ulong)value._lower;

    public static explicit operator checked ulong(Int128 value) =>
        value == (Int128)(ulong)value ? (ulong)value : throw new OverflowException();

    public static explicit operator UInt128(Int128 value) => new UInt128(value._upper, value._lower);

    public static explicit operator checked UInt128(Int128 value) =>
        (long)value._upper >= 0 ? (UInt128)value : throw new OverflowException();

    public static explicit operator double(Int128 value) =>
        IsNegative(value) ? -(double)value.Magnitude : (double)value.Magnitude;

    public static explicit operator float(Int128 value) => (float)(double)value;

    public static explicit operator decimal(Int128 value) =>
        IsNegative(value) ? -(decimal)value.Magnitude : (decimal)value.Magnitude;

    public static Int128 operator +(Int128 left, Int128 right)
    {
        ulong lower = left._lower + right._lower;
        return new Int128(left._upper + right._upper + (lower < left._lower ? 1UL : 0UL), lower);
    }

    public static Int128 operator -(Int128 left, Int128 right) =>
        new Int128(left._upper - right._upper - (left._lower < right._lower ? 1UL : 0UL), left._lower - right._lower);

    public static Int128 operator *(Int128 left, Int128 right) =>
        new Int128(
            Intrinsics.MultiplyHigh(left._lower, right._lower) + left._upper * right._lower + left._lower * right._upper,
            left._lower * right._lower);

    public static Int128 operator /(Int128 left, Int128 right)
    {
        if (left == MinValue && right == NegativeOne)
            Faults.Overflow();
        var quotient = (Int128)(left.Magnitude / right.Magnitude);
        return IsNegative(left ^ right) ? -quotient : quotient;
    }

    public static Int128 operator checked /(Int128 left, Int128 right) => left / right;

    public static Int128 operator %(Int128 left, Int128 right) =>
        IsNegative(left | right) ? left - left / right * right : (Int128)((UInt128)left % (UInt128)right);

    private UInt128 Magnitude => (UInt128)(IsNegative(this) ? -this : this);

    public static Int128 Abs(Int128 value)
    {
        if (value == MinValue)
            Throw.NegatedMinimum();
        return (Int128)value.Magnitude;
    }

    public static bool IsNegative(Int128 value) => (long)value._upper < 0;

    public static bool IsPositive(Int128 value) => !IsNegative(value);

    public static Int128 operator checked +(Int128 left, Int128 right)
    {
        Int128 sum = left + right;
        if (IsNegative((left ^ sum) & (right ^ sum)))
            Faults.Overflow();
        return sum;
    }

    public static Int128 operator checked -(Int128 left, Int128 right)
    {
        Int128 difference = left - right;
        if (IsNegative((left ^ right) & (left ^ difference)))
            Faults.Overflow();
        return difference;
    }

    public static Int128 operator checked *(Int128 left, Int128 right)
    {
        UInt128 magnitude = WideIntegers.CheckedProduct(left.Magnitude, right.Magnitude);
        if (magnitude > (UInt128)(IsNegative(left ^ right) ? MinValue : MaxValue))
            Faults.Overflow();
        return left * right;
    }

    public static Int128 operator &(Int128 left, Int128 right) =>
        new Int128(left._upper & right._upper, left._lower & right._lower);

    public static Int128 operator |(Int128 left, Int128 right) =>
        new Int128(left._upper | right._upper, left._lower | right._lower);

    public static Int128 operator ^(Int128 left, Int128 right) =>
        new Int128(left._upper ^ right._upper, left._lower ^ right._lower);

    public static Int128 operator ~(Int128 value) => new Int128(~value._upper, ~value._lower);

    public static Int128 operator +(Int128 value) => value;

    public static Int128 operator -(Int128 value) => Zero - value;

    public static Int128 operator checked -(Int128 value) => checked(Zero - value);

    public static Int128 operator ++(Int128 value) => value + One;

    public static Int128 operator checked ++(Int128 value) => checked(value + One);

    public static Int128 operator --(Int128 value) => value - One;

    public static Int128 operator checked --(Int128 value) => checked(value - One);

    public static Int128 operator <<(Int128 value, int shiftAmount) =>
        (shiftAmount & 64) != 0
            ? new Int128(value._lower << shiftAmount, 0)
            : new Int128((value._upper << shiftAmount) | (value._lower >> 1 >> ~shiftAmount), value._lower << shiftAmount);

    public static Int128 operator >>>(Int128 value, int shiftAmount) =>
        (shiftAmount & 64) != 0
            ? new Int128(0, value._upper >> shiftAmount)
            : new Int128(value._upper >> shiftAmount, (value._lower >> shiftAmount) | (value._upper << 1 << ~shiftAmount));

    public static Int128 operator >>(Int128 value, int shiftAmount) =>
        IsNegative(value) ? ~(~value >>> shiftAmount) : value >>> shiftAmount;

    public static bool operator ==(Int128 left, Int128 right) =>
        left._lower == right._lower && left._upper == right._upper;
    public static bool operator !=(Int128 left, Int128 right) => !(left == right);

    public static bool operator <(Int128 left, Int128 right) =>
        left._upper != right._upper ? (long)left._upper < (long)right._upper : left._lower < right._lower;

    public static bool operator >(Int128 left, Int128 right) => right < left;

    public static bool operator <=(Int128 left, Int128 right) => !(right < left);
    public static bool operator >=(Int128 left, Int128 right) => !(left < right);

    public static Int128 Min(Int128 x, Int128 y) => x <= y ? x : y;

    public static Int128 Max(Int128 x, Int128 y) => x >= y ? x : y;

    public static Int128 Clamp(Int128 value, Int128 min, Int128 max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return Min(Max(value, min), max);
    }

    public static Int128 CopySign(Int128 value, Int128 sign) =>
        value < 0 == sign < 0 ? value : sign < 0 ? -value : Abs(value);

    public static Int128 MaxMagnitude(Int128 x, Int128 y) => Integers.MaxMagnitude(x, y);

    public static Int128 MinMagnitude(Int128 x, Int128 y) => Integers.MinMagnitude(x, y);

    public static int Sign(Int128 value) => value.CompareTo(Zero);

    public static (Int128 Quotient, Int128 Remainder) DivRem(Int128 left, Int128 right) =>
        ValueTuple.Create(left / right, left % right);

    public static bool IsEvenInteger(Int128 value) => (value._lower & 1) == 0;

    public static bool IsOddInteger(Int128 value) => (value._lower & 1) != 0;

    public static bool IsPow2(Int128 value) => value > Zero && PopCount(value) == One;

    public static Int128 PopCount(Int128 value) => ulong.PopCount(value._upper) + ulong.PopCount(value._lower);

    public static Int128 LeadingZeroCount(Int128 value) =>
        value._upper != 0 ? ulong.LeadingZeroCount(value._upper) : 64 + ulong.LeadingZeroCount(value._lower);

    public static Int128 TrailingZeroCount(Int128 value) =>
        value._lower != 0 ? ulong.TrailingZeroCount(value._lower) : 64 + ulong.TrailingZeroCount(value._upper);

    public static Int128 Log2(Int128 value) =>
        IsNegative(value) ? throw Errors.Negative(nameof(value)) : (Int128)UInt128.Log2((UInt128)value);

    public static Int128 RotateLeft(Int128 value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static Int128 RotateRight(Int128 value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    public static Int128 CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Int128>(value, Narrowing.Checked);

    public static Int128 CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Int128>(value, Narrowing.Saturating);

    public static Int128 CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Int128>(value, Narrowing.Truncating);

    public static Int128 Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static Int128 Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static Int128 Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(s), style, provider);

    public static Int128 Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out Int128 result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out Int128 result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Int128 result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static Int128 Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (Int128)WideIntegers.Parse(s, style, provider, true);

    public static Int128 Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out Int128 result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Int128 result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Int128 result)
    {
        ParseStatus status = WideIntegers.TryParse(s, style, provider, true, out UInt128 bits);
        result = (Int128)bits;
        return status == ParseStatus.Parsed;
    }

    public static Int128 Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Chars.FromUtf8(utf8Text), provider);

    public static Int128 Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
            Parse(Chars.FromUtf8(utf8Text), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
            Chars.TryCopy(ToString(format.ToString(), provider), utf8Destination, out bytesWritten);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Int128 result) => TryParse(Chars.FromUtf8(utf8Text), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Int128 result) =>
        TryParse(Chars.FromUtf8(utf8Text), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out Int128 result) =>
        TryParse(Chars.FromUtf8(utf8Text), style, provider, out result);

    public int CompareTo(Int128 value) =>
        _upper != value._upper ? ((long)_upper).CompareTo((long)value._upper) : _lower.CompareTo(value._lower);

    public bool Equals(Int128 other) => this == other;

    public override int GetHashCode() => HashCode.Combine(_lower, _upper);

    public override bool Equals(object obj) => obj is Int128 other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() => ToString(null, null);

    public string ToString(string format, IFormatProvider provider) =>
        WideIntegers.Format((UInt128)this, true, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Chars.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);

    static Int128 IAdditiveIdentity<Int128, Int128>.AdditiveIdentity => Zero;

    static Int128 IMultiplicativeIdentity<Int128, Int128>.MultiplicativeIdentity => One;

    public static explicit operator checked nint(Int128 value) => checked((nint)(long)value);

    public static explicit operator checked nuint(Int128 value) => checked((nuint)(ulong)value);

    public static explicit operator nint(Int128 value) => (nint)(long)value;

    public static explicit operator Half(Int128 value) => (Half)(double)value;

    public static explicit operator nuint(Int128 value) => (nuint)(ulong)value;

    int IBinaryInteger<Int128>.GetByteCount() => 16;
}
