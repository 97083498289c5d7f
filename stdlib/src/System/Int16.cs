using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct Int16 : IBinaryInteger<short>, IMinMaxValue<short>, ISignedNumber<short>, IConvertibleValue
{
    public const short MinValue = -32768;
    public const short MaxValue = 32767;
    private readonly short m_value;

    public TypeCode GetTypeCode() => TypeCode.Int16;

    public bool Equals(short obj) => m_value == obj;

    public override int GetHashCode() => m_value;

    public int CompareTo(short value) => m_value - value;

    public override bool Equals(object obj) => obj is short other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() => Integers.Signed(m_value);

    public string ToString(string format, IFormatProvider provider) => Integers.Format(m_value, 2, true, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Integers.TryFormat(m_value, 2, true, destination, out charsWritten, format, provider);

    public static short Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static short Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static short Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(s), style, provider);

    public static short Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out short result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out short result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out short result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static short Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (short)Integers.Parse(s, style, provider, 2, true);

    public static short Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out short result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out short result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out short result)
    {
        bool parsed = Integers.TryParse(s, style, provider, 2, true, out long bits) == ParseStatus.Parsed;
        result = (short)bits;
        return parsed;
    }

    public static short Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static short Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out short result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out short result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out short result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider, out result);

    public static short CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, short>(value, Narrowing.Checked);

    public static short CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, short>(value, Narrowing.Saturating);

    public static short CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, short>(value, Narrowing.Truncating);

    public static short Min(short x, short y) => Math.Min(x, y);

    public static short Max(short x, short y) => Math.Max(x, y);

    public static short Clamp(short value, short min, short max) => Math.Clamp(value, min, max);

    public static short CopySign(short value, short sign) =>
        value < 0 == sign < 0 ? value : sign < 0 ? (short)-value : Abs(value);

    public static short MaxMagnitude(short x, short y) => Integers.MaxMagnitude(x, y);

    public static short MinMagnitude(short x, short y) => Integers.MinMagnitude(x, y);

    public static int Sign(short value) => Math.Sign(value);

    public static short Abs(short value) => Math.Abs(value);

    public static bool IsNegative(short value) => value < 0;

    public static bool IsPositive(short value) => value >= 0;

    public static bool IsEvenInteger(short value) => (value & 1) == 0;

    public static bool IsOddInteger(short value) => (value & 1) != 0;

    public static bool IsPow2(short value) => value > 0 && (value & (value - 1)) == 0;

    public static (short Quotient, short Remainder) DivRem(short left, short right) => Math.DivRem(left, right);

    public static short PopCount(short value) => (short)BitOperations.PopCount((uint)(ushort)value);

    public static short LeadingZeroCount(short value) => (short)(BitOperations.LeadingZeroCount((uint)(ushort)value) - 16);

    public static short TrailingZeroCount(short value) => (short)BitOperations.TrailingZeroCount((uint)(ushort)value | 65536);

    public static short Log2(short value) =>
        value < 0 ? throw Errors.Negative(nameof(value)) : (short)BitOperations.Log2((uint)(ushort)value);

    public static short RotateLeft(short value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static short RotateRight(short value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    static short INumberBase<short>.Zero => 0;

    static short INumberBase<short>.One => 1;

    static short IAdditiveIdentity<short, short>.AdditiveIdentity => 0;

    static short IMultiplicativeIdentity<short, short>.MultiplicativeIdentity => 1;

    static short ISignedNumber<short>.NegativeOne => -1;

    static short IMinMaxValue<short>.MinValue => MinValue;

    static short IMinMaxValue<short>.MaxValue => MaxValue;

    static short IAdditionOperators<short, short, short>.operator +(short left, short right) => (short)(left + right);

    static short IAdditionOperators<short, short, short>.operator checked +(short left, short right) =>
        checked((short)(left + right));

    static short ISubtractionOperators<short, short, short>.operator -(short left, short right) => (short)(left - right);

    static short ISubtractionOperators<short, short, short>.operator checked -(short left, short right) =>
        checked((short)(left - right));

    static short IMultiplyOperators<short, short, short>.operator *(short left, short right) => (short)(left * right);

    static short IMultiplyOperators<short, short, short>.operator checked *(short left, short right) =>
        checked((short)(left * right));

    static short IDivisionOperators<short, short, short>.operator /(short left, short right) => (short)(left / right);

    static short IModulusOperators<short, short, short>.operator %(short left, short right) => (short)(left % right);

    static short IIncrementOperators<short>.operator ++(short value) => ++value;

    static short IIncrementOperators<short>.operator checked ++(short value) => checked(++value);

    static short IDecrementOperators<short>.operator --(short value) => --value;

    static short IDecrementOperators<short>.operator checked --(short value) => checked(--value);

    static short IUnaryPlusOperators<short, short>.operator +(short value) => value;

    static short IUnaryNegationOperators<short, short>.operator -(short value) => (short)(0 - value);

    static short IUnaryNegationOperators<short, short>.operator checked -(short value) => checked((short)(0 - value));

    static bool IEqualityOperators<short, short, bool>.operator ==(short left, short right) => left == right;
    static bool IEqualityOperators<short, short, bool>.operator !=(short left, short right) => left != right;

    static bool IComparisonOperators<short, short, bool>.operator <(short left, short right) => left < right;

    static bool IComparisonOperators<short, short, bool>.operator >(short left, short right) => left > right;

    static bool IComparisonOperators<short, short, bool>.operator <=(short left, short right) => left <= right;
    static bool IComparisonOperators<short, short, bool>.operator >=(short left, short right) => left >= right;

    static short IBitwiseOperators<short, short, short>.operator &(short left, short right) => (short)(left & right);

    static short IBitwiseOperators<short, short, short>.operator |(short left, short right) => (short)(left | right);

    static short IBitwiseOperators<short, short, short>.operator ^(short left, short right) => (short)(left ^ right);

    static short IBitwiseOperators<short, short, short>.operator ~(short value) => (short)(~value);

    static short IShiftOperators<short, int, short>.operator <<(short value, int shiftAmount) =>
        (short)(value << (shiftAmount & 15));

    static short IShiftOperators<short, int, short>.operator >>(short value, int shiftAmount) =>
        (short)(value >> (shiftAmount & 15));

    static short IShiftOperators<short, int, short>.operator >>>(short value, int shiftAmount) =>
        (short)((ushort)value >>> (shiftAmount & 15));

    int IBinaryInteger<short>.GetByteCount() => 2;
}
