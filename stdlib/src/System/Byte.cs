using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct Byte : IBinaryInteger<byte>, IMinMaxValue<byte>, IUnsignedNumber<byte>, IConvertibleValue
{
    public const byte MinValue = 0;
    public const byte MaxValue = 255;
    private readonly byte m_value;

    public TypeCode GetTypeCode() => TypeCode.Byte;

    public bool Equals(byte obj) => m_value == obj;

    public override int GetHashCode() => m_value;

    public int CompareTo(byte value) => m_value - value;

    public override bool Equals(object obj) => obj is byte other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() => Integers.Text(m_value, false);

    public string ToString(string format, IFormatProvider provider) => Integers.Format(m_value, 1, false, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Integers.TryFormat(m_value, 1, false, destination, out charsWritten, format, provider);

    public static byte Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static byte Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static byte Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(Chars.Required(s), style, provider);

    public static byte Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out byte result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out byte result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out byte result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static byte Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (byte)Integers.Parse(s, style, provider, 1, false);

    public static byte Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out byte result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out byte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out byte result)
    {
        bool parsed = Integers.TryParse(s, style, provider, 1, false, out long bits) == ParseStatus.Parsed;
        result = (byte)bits;
        return parsed;
    }

    public static byte Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static byte Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out byte result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out byte result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out byte result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider, out result);

    public static byte CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, byte>(value, Narrowing.Checked);

    public static byte CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, byte>(value, Narrowing.Saturating);

    public static byte CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, byte>(value, Narrowing.Truncating);

    public static byte Min(byte x, byte y) => Math.Min(x, y);

    public static byte Max(byte x, byte y) => Math.Max(x, y);

    public static byte Clamp(byte value, byte min, byte max) => Math.Clamp(value, min, max);

    public static int Sign(byte value) => value == 0 ? 0 : 1;

    public static bool IsEvenInteger(byte value) => (value & 1) == 0;

    public static bool IsOddInteger(byte value) => (value & 1) != 0;

    public static bool IsPow2(byte value) => value > 0 && (value & (value - 1)) == 0;

    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) => Math.DivRem(left, right);

    public static byte PopCount(byte value) => (byte)BitOperations.PopCount((uint)value);

    public static byte LeadingZeroCount(byte value) => (byte)(BitOperations.LeadingZeroCount((uint)value) - 24);

    public static byte TrailingZeroCount(byte value) => (byte)BitOperations.TrailingZeroCount((uint)value | 256);

    public static byte Log2(byte value) => (byte)BitOperations.Log2((uint)value);

    public static byte RotateLeft(byte value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static byte RotateRight(byte value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    static byte INumberBase<byte>.Zero => 0;

    static byte INumberBase<byte>.One => 1;

    static byte IAdditiveIdentity<byte, byte>.AdditiveIdentity => 0;

    static byte IMultiplicativeIdentity<byte, byte>.MultiplicativeIdentity => 1;

    static byte IMinMaxValue<byte>.MinValue => MinValue;

    static byte IMinMaxValue<byte>.MaxValue => MaxValue;

    static byte IAdditionOperators<byte, byte, byte>.operator +(byte left, byte right) => (byte)(left + right);

    static byte IAdditionOperators<byte, byte, byte>.operator checked +(byte left, byte right) => checked((byte)(left + right));

    static byte ISubtractionOperators<byte, byte, byte>.operator -(byte left, byte right) => (byte)(left - right);

    static byte ISubtractionOperators<byte, byte, byte>.operator checked -(byte left, byte right) =>
        checked((byte)(left - right));

    static byte IMultiplyOperators<byte, byte, byte>.operator *(byte left, byte right) => (byte)(left * right);

    static byte IMultiplyOperators<byte, byte, byte>.operator checked *(byte left, byte right) => checked((byte)(left * right));

    static byte IDivisionOperators<byte, byte, byte>.operator /(byte left, byte right) => (byte)(left / right);

    static byte IModulusOperators<byte, byte, byte>.operator %(byte left, byte right) => (byte)(left % right);

    static byte IIncrementOperators<byte>.operator ++(byte value) => ++value;

    static byte IIncrementOperators<byte>.operator checked ++(byte value) => checked(++value);

    static byte IDecrementOperators<byte>.operator --(byte value) => --value;

    static byte IDecrementOperators<byte>.operator checked --(byte value) => checked(--value);

    static byte IUnaryPlusOperators<byte, byte>.operator +(byte value) => value;

    static byte IUnaryNegationOperators<byte, byte>.operator -(byte value) => (byte)(0 - value);

    static byte IUnaryNegationOperators<byte, byte>.operator checked -(byte value) => checked((byte)(0 - value));

    static bool IEqualityOperators<byte, byte, bool>.operator ==(byte left, byte right) => left == right;
    static bool IEqualityOperators<byte, byte, bool>.operator !=(byte left, byte right) => left != right;

    static bool IComparisonOperators<byte, byte, bool>.operator <(byte left, byte right) => left < right;

    static bool IComparisonOperators<byte, byte, bool>.operator >(byte left, byte right) => left > right;

    static bool IComparisonOperators<byte, byte, bool>.operator <=(byte left, byte right) => left <= right;
    static bool IComparisonOperators<byte, byte, bool>.operator >=(byte left, byte right) => left >= right;

    static byte IBitwiseOperators<byte, byte, byte>.operator &(byte left, byte right) => (byte)(left & right);

    static byte IBitwiseOperators<byte, byte, byte>.operator |(byte left, byte right) => (byte)(left | right);

    static byte IBitwiseOperators<byte, byte, byte>.operator ^(byte left, byte right) => (byte)(left ^ right);

    static byte IBitwiseOperators<byte, byte, byte>.operator ~(byte value) => (byte)(~value);

    static byte IShiftOperators<byte, int, byte>.operator <<(byte value, int shiftAmount) => (byte)(value << (shiftAmount & 7));

    static byte IShiftOperators<byte, int, byte>.operator >>(byte value, int shiftAmount) => (byte)(value >> (shiftAmount & 7));

    static byte IShiftOperators<byte, int, byte>.operator >>>(byte value, int shiftAmount) =>
        (byte)((byte)value >>> (shiftAmount & 7));

    int IBinaryInteger<byte>.GetByteCount() => 1;
}
