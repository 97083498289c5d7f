using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct Int64 : IBinaryInteger<long>, IMinMaxValue<long>, ISignedNumber<long>, IConvertibleValue
{
    public const long MinValue = -9223372036854775808;
    public const long MaxValue = 9223372036854775807;
    private readonly long m_value;

    public TypeCode GetTypeCode() => TypeCode.Int64;

    public bool Equals(long obj) => m_value == obj;

    public override int GetHashCode() => (int)m_value ^ (int)(m_value >> 32);

    public int CompareTo(long value) => (m_value > value ? 1 : 0) - (m_value < value ? 1 : 0);

    public override bool Equals(object obj) => obj is long other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() => Integers.Signed(m_value);

    public string ToString(string format, IFormatProvider provider) => Integers.Format(m_value, 8, true, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Integers.TryFormat(m_value, 8, true, destination, out charsWritten, format, provider);

    public static long Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static long Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static long Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(Chars.Required(s), style, provider);

    public static long Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out long result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out long result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out long result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static long Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (long)Integers.Parse(s, style, provider, 8, true);

    public static long Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out long result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out long result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out long result)
    {
        bool parsed = Integers.TryParse(s, style, provider, 8, true, out long bits) == ParseStatus.Parsed;
        result = (long)bits;
        return parsed;
    }

    public static long Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static long Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out long result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out long result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out long result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider, out result);

    public static long CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, long>(value, Narrowing.Checked);

    public static long CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, long>(value, Narrowing.Saturating);

    public static long CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, long>(value, Narrowing.Truncating);

    public static long Min(long x, long y) => Math.Min(x, y);

    public static long Max(long x, long y) => Math.Max(x, y);

    public static long Clamp(long value, long min, long max) => Math.Clamp(value, min, max);

    public static long MaxMagnitude(long x, long y) => Integers.MaxMagnitude(x, y);

    public static long MinMagnitude(long x, long y) => Integers.MinMagnitude(x, y);

    public static int Sign(long value) => Math.Sign(value);

    public static long Abs(long value) => Math.Abs(value);

    public static bool IsNegative(long value) => value < 0;

    public static bool IsPositive(long value) => value >= 0;

    public static bool IsEvenInteger(long value) => (value & 1) == 0;

    public static bool IsOddInteger(long value) => (value & 1) != 0;

    public static bool IsPow2(long value) => value > 0 && (value & (value - 1)) == 0;

    public static (long Quotient, long Remainder) DivRem(long left, long right) => Math.DivRem(left, right);

    public static long PopCount(long value) => (long)BitOperations.PopCount((ulong)value);

    public static long LeadingZeroCount(long value) => (long)BitOperations.LeadingZeroCount((ulong)value);

    public static long TrailingZeroCount(long value) => (long)BitOperations.TrailingZeroCount((ulong)value);

    public static long Log2(long value) =>
        value < 0 ? throw Errors.Negative(nameof(value)) : (long)BitOperations.Log2((ulong)value);

    public static long RotateLeft(long value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static long RotateRight(long value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    static long INumberBase<long>.Zero => 0;

    static long INumberBase<long>.One => 1;

    static long IAdditiveIdentity<long, long>.AdditiveIdentity => 0;

    static long IMultiplicativeIdentity<long, long>.MultiplicativeIdentity => 1;

    static long ISignedNumber<long>.NegativeOne => -1;

    static long IMinMaxValue<long>.MinValue => MinValue;

    static long IMinMaxValue<long>.MaxValue => MaxValue;

    static long IAdditionOperators<long, long, long>.operator +(long left, long right) => left + right;

    static long IAdditionOperators<long, long, long>.operator checked +(long left, long right) => checked(left + right);

    static long ISubtractionOperators<long, long, long>.operator -(long left, long right) => left - right;

    static long ISubtractionOperators<long, long, long>.operator checked -(long left, long right) => checked(left - right);

    static long IMultiplyOperators<long, long, long>.operator *(long left, long right) => left * right;

    static long IMultiplyOperators<long, long, long>.operator checked *(long left, long right) => checked(left * right);

    static long IDivisionOperators<long, long, long>.operator /(long left, long right) => left / right;

    static long IModulusOperators<long, long, long>.operator %(long left, long right) => left % right;

    static long IIncrementOperators<long>.operator ++(long value) => ++value;

    static long IIncrementOperators<long>.operator checked ++(long value) => checked(++value);

    static long IDecrementOperators<long>.operator --(long value) => --value;

    static long IDecrementOperators<long>.operator checked --(long value) => checked(--value);

    static long IUnaryPlusOperators<long, long>.operator +(long value) => value;

    static long IUnaryNegationOperators<long, long>.operator -(long value) => 0 - value;

    static long IUnaryNegationOperators<long, long>.operator checked -(long value) => checked(0 - value);

    static bool IEqualityOperators<long, long, bool>.operator ==(long left, long right) => left == right;
    static bool IEqualityOperators<long, long, bool>.operator !=(long left, long right) => left != right;

    static bool IComparisonOperators<long, long, bool>.operator <(long left, long right) => left < right;

    static bool IComparisonOperators<long, long, bool>.operator >(long left, long right) => left > right;

    static bool IComparisonOperators<long, long, bool>.operator <=(long left, long right) => left <= right;
    static bool IComparisonOperators<long, long, bool>.operator >=(long left, long right) => left >= right;

    static long IBitwiseOperators<long, long, long>.operator &(long left, long right) => left & right;

    static long IBitwiseOperators<long, long, long>.operator |(long left, long right) => left | right;

    static long IBitwiseOperators<long, long, long>.operator ^(long left, long right) => left ^ right;

    static long IBitwiseOperators<long, long, long>.operator ~(long value) => ~value;

    static long IShiftOperators<long, int, long>.operator <<(long value, int shiftAmount) => value << shiftAmount;

    static long IShiftOperators<long, int, long>.operator >>(long value, int shiftAmount) => value >> shiftAmount;

    static long IShiftOperators<long, int, long>.operator >>>(long value, int shiftAmount) => value >>> shiftAmount;

    public static long CopySign(long value, long sign) => value < 0 == sign < 0 ? value : sign < 0 ? -value : Abs(value);

    public static Int128 BigMul(long left, long right) => (Int128)left * right;

    int IBinaryInteger<long>.GetByteCount() => 8;
}
