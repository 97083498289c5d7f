using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct SByte : IBinaryInteger<sbyte>, IMinMaxValue<sbyte>, ISignedNumber<sbyte>, IConvertibleValue
{
    public const sbyte MinValue = -128;
    public const sbyte MaxValue = 127;
    private readonly sbyte m_value;

    public TypeCode GetTypeCode() => TypeCode.SByte;

    public bool Equals(sbyte obj) => m_value == obj;

    public override int GetHashCode() => m_value;

    public int CompareTo(sbyte value) => m_value - value;

    public override bool Equals(object obj) => obj is sbyte other && Equals(other);

    public int CompareTo(object obj) => Order.CompareBoxed(this, obj);

    public override string ToString() => Integers.Signed(m_value);

    public string ToString(string format, IFormatProvider provider) => Integers.Format(m_value, 1, true, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Integers.TryFormat(m_value, 1, true, destination, out charsWritten, format, provider);

    public static sbyte Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static sbyte Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static sbyte Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(s), style, provider);

    public static sbyte Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out sbyte result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out sbyte result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out sbyte result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static sbyte Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (sbyte)Integers.Parse(s, style, provider, 1, true);

    public static sbyte Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out sbyte result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out sbyte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out sbyte result)
    {
        bool parsed = Integers.TryParse(s, style, provider, 1, true, out long bits) == ParseStatus.Parsed;
        result = (sbyte)bits;
        return parsed;
    }

    public static sbyte Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static sbyte Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out sbyte result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out sbyte result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out sbyte result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider, out result);

    public static sbyte CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, sbyte>(value, Narrowing.Checked);

    public static sbyte CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, sbyte>(value, Narrowing.Saturating);

    public static sbyte CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, sbyte>(value, Narrowing.Truncating);

    public static sbyte Min(sbyte x, sbyte y) => Math.Min(x, y);

    public static sbyte Max(sbyte x, sbyte y) => Math.Max(x, y);

    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => Math.Clamp(value, min, max);

    public static sbyte CopySign(sbyte value, sbyte sign) =>
        value < 0 == sign < 0 ? value : sign < 0 ? (sbyte)-value : Abs(value);

    public static sbyte MaxMagnitude(sbyte x, sbyte y) => Integers.MaxMagnitude(x, y);

    public static sbyte MinMagnitude(sbyte x, sbyte y) => Integers.MinMagnitude(x, y);

    public static int Sign(sbyte value) => Math.Sign(value);

    public static sbyte Abs(sbyte value) => Math.Abs(value);

    public static bool IsNegative(sbyte value) => value < 0;

    public static bool IsPositive(sbyte value) => value >= 0;

    public static bool IsEvenInteger(sbyte value) => (value & 1) == 0;

    public static bool IsOddInteger(sbyte value) => (value & 1) != 0;

    public static bool IsPow2(sbyte value) => value > 0 && (value & (value - 1)) == 0;

    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) => Math.DivRem(left, right);

    public static sbyte PopCount(sbyte value) => (sbyte)BitOperations.PopCount((uint)(byte)value);

    public static sbyte LeadingZeroCount(sbyte value) => (sbyte)(BitOperations.LeadingZeroCount((uint)(byte)value) - 24);

    public static sbyte TrailingZeroCount(sbyte value) => (sbyte)BitOperations.TrailingZeroCount((uint)(byte)value | 256);

    public static sbyte Log2(sbyte value) =>
        value < 0 ? throw Errors.Negative(nameof(value)) : (sbyte)BitOperations.Log2((uint)(byte)value);

    public static sbyte RotateLeft(sbyte value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static sbyte RotateRight(sbyte value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    static sbyte INumberBase<sbyte>.Zero => 0;

    static sbyte INumberBase<sbyte>.One => 1;

    static sbyte IAdditiveIdentity<sbyte, sbyte>.AdditiveIdentity => 0;

    static sbyte IMultiplicativeIdentity<sbyte, sbyte>.MultiplicativeIdentity => 1;

    static sbyte ISignedNumber<sbyte>.NegativeOne => -1;

    static sbyte IMinMaxValue<sbyte>.MinValue => MinValue;

    static sbyte IMinMaxValue<sbyte>.MaxValue => MaxValue;

    static sbyte IAdditionOperators<sbyte, sbyte, sbyte>.operator +(sbyte left, sbyte right) => (sbyte)(left + right);

    static sbyte IAdditionOperators<sbyte, sbyte, sbyte>.operator checked +(sbyte left, sbyte right) =>
        checked((sbyte)(left + right));

    static sbyte ISubtractionOperators<sbyte, sbyte, sbyte>.operator -(sbyte left, sbyte right) => (sbyte)(left - right);

    static sbyte ISubtractionOperators<sbyte, sbyte, sbyte>.operator checked -(sbyte left, sbyte right) =>
        checked((sbyte)(left - right));

    static sbyte IMultiplyOperators<sbyte, sbyte, sbyte>.operator *(sbyte left, sbyte right) => (sbyte)(left * right);

    static sbyte IMultiplyOperators<sbyte, sbyte, sbyte>.operator checked *(sbyte left, sbyte right) =>
        checked((sbyte)(left * right));

    static sbyte IDivisionOperators<sbyte, sbyte, sbyte>.operator /(sbyte left, sbyte right) => (sbyte)(left / right);

    static sbyte IModulusOperators<sbyte, sbyte, sbyte>.operator %(sbyte left, sbyte right) => (sbyte)(left % right);

    static sbyte IIncrementOperators<sbyte>.operator ++(sbyte value) => ++value;

    static sbyte IIncrementOperators<sbyte>.operator checked ++(sbyte value) => checked(++value);

    static sbyte IDecrementOperators<sbyte>.operator --(sbyte value) => --value;

    static sbyte IDecrementOperators<sbyte>.operator checked --(sbyte value) => checked(--value);

    static sbyte IUnaryPlusOperators<sbyte, sbyte>.operator +(sbyte value) => value;

    static sbyte IUnaryNegationOperators<sbyte, sbyte>.operator -(sbyte value) => (sbyte)(0 - value);

    static sbyte IUnaryNegationOperators<sbyte, sbyte>.operator checked -(sbyte value) => checked((sbyte)(0 - value));

    static bool IEqualityOperators<sbyte, sbyte, bool>.operator ==(sbyte left, sbyte right) => left == right;
    static bool IEqualityOperators<sbyte, sbyte, bool>.operator !=(sbyte left, sbyte right) => left != right;

    static bool IComparisonOperators<sbyte, sbyte, bool>.operator <(sbyte left, sbyte right) => left < right;

    static bool IComparisonOperators<sbyte, sbyte, bool>.operator >(sbyte left, sbyte right) => left > right;

    static bool IComparisonOperators<sbyte, sbyte, bool>.operator <=(sbyte left, sbyte right) => left <= right;
    static bool IComparisonOperators<sbyte, sbyte, bool>.operator >=(sbyte left, sbyte right) => left >= right;

    static sbyte IBitwiseOperators<sbyte, sbyte, sbyte>.operator &(sbyte left, sbyte right) => (sbyte)(left & right);

    static sbyte IBitwiseOperators<sbyte, sbyte, sbyte>.operator |(sbyte left, sbyte right) => (sbyte)(left | right);

    static sbyte IBitwiseOperators<sbyte, sbyte, sbyte>.operator ^(sbyte left, sbyte right) => (sbyte)(left ^ right);

    static sbyte IBitwiseOperators<sbyte, sbyte, sbyte>.operator ~(sbyte value) => (sbyte)(~value);

    static sbyte IShiftOperators<sbyte, int, sbyte>.operator <<(sbyte value, int shiftAmount) =>
        (sbyte)(value << (shiftAmount & 7));

    static sbyte IShiftOperators<sbyte, int, sbyte>.operator >>(sbyte value, int shiftAmount) =>
        (sbyte)(value >> (shiftAmount & 7));

    static sbyte IShiftOperators<sbyte, int, sbyte>.operator >>>(sbyte value, int shiftAmount) =>
        (sbyte)((byte)value >>> (shiftAmount & 7));

    int IBinaryInteger<sbyte>.GetByteCount() => 1;
}
