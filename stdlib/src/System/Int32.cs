using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct Int32 : IBinaryInteger<int>, IMinMaxValue<int>, ISignedNumber<int>, IConvertibleValue
{
    public const int MinValue = -2147483648;
    public const int MaxValue = 2147483647;
    private readonly int m_value;

    public TypeCode GetTypeCode() => TypeCode.Int32;

    public bool Equals(int obj) => m_value == obj;

    public override int GetHashCode() => m_value;

    public int CompareTo(int value) => (m_value > value ? 1 : 0) - (m_value < value ? 1 : 0);

    public override bool Equals(object obj) => obj is int other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() => Integers.Signed(m_value);

    public string ToString(string format, IFormatProvider provider) => Integers.Format(m_value, 4, true, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Integers.TryFormat(m_value, 4, true, destination, out charsWritten, format, provider);

    public static int Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static int Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static int Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(Chars.Required(s), style, provider);

    public static int Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out int result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out int result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out int result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static int Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (int)Integers.Parse(s, style, provider, 4, true);

    public static int Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out int result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out int result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out int result)
    {
        bool parsed = Integers.TryParse(s, style, provider, 4, true, out long bits) == ParseStatus.Parsed;
        result = (int)bits;
        return parsed;
    }

    public static int Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static int Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out int result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out int result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out int result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider, out result);

    public static int CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, int>(value, Narrowing.Checked);

    public static int CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, int>(value, Narrowing.Saturating);

    public static int CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, int>(value, Narrowing.Truncating);

    public static int Min(int x, int y) => Math.Min(x, y);

    public static int Max(int x, int y) => Math.Max(x, y);

    public static int Clamp(int value, int min, int max) => Math.Clamp(value, min, max);

    public static int MaxMagnitude(int x, int y) => Integers.MaxMagnitude(x, y);

    public static int MinMagnitude(int x, int y) => Integers.MinMagnitude(x, y);

    public static int Sign(int value) => Math.Sign(value);

    public static int Abs(int value) => Math.Abs(value);

    public static bool IsNegative(int value) => value < 0;

    public static bool IsPositive(int value) => value >= 0;

    public static bool IsEvenInteger(int value) => (value & 1) == 0;

    public static bool IsOddInteger(int value) => (value & 1) != 0;

    public static bool IsPow2(int value) => value > 0 && (value & (value - 1)) == 0;

    public static (int Quotient, int Remainder) DivRem(int left, int right) => Math.DivRem(left, right);

    public static int PopCount(int value) => BitOperations.PopCount((uint)value);

    public static int LeadingZeroCount(int value) => BitOperations.LeadingZeroCount((uint)value);

    public static int TrailingZeroCount(int value) => BitOperations.TrailingZeroCount((uint)value);

    public static int Log2(int value) => value < 0 ? throw Errors.Negative(nameof(value)) : BitOperations.Log2((uint)value);

    public static int RotateLeft(int value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static int RotateRight(int value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    public static long BigMul(int left, int right) => (long)left * right;

    static int INumberBase<int>.Zero => 0;

    static int INumberBase<int>.One => 1;

    static int IAdditiveIdentity<int, int>.AdditiveIdentity => 0;

    static int IMultiplicativeIdentity<int, int>.MultiplicativeIdentity => 1;

    static int ISignedNumber<int>.NegativeOne => -1;

    static int IMinMaxValue<int>.MinValue => MinValue;

    static int IMinMaxValue<int>.MaxValue => MaxValue;

    static int IAdditionOperators<int, int, int>.operator +(int left, int right) => left + right;

    static int IAdditionOperators<int, int, int>.operator checked +(int left, int right) => checked(left + right);

    static int ISubtractionOperators<int, int, int>.operator -(int left, int right) => left - right;

    static int ISubtractionOperators<int, int, int>.operator checked -(int left, int right) => checked(left - right);

    static int IMultiplyOperators<int, int, int>.operator *(int left, int right) => left * right;

    static int IMultiplyOperators<int, int, int>.operator checked *(int left, int right) => checked(left * right);

    static int IDivisionOperators<int, int, int>.operator /(int left, int right) => left / right;

    static int IModulusOperators<int, int, int>.operator %(int left, int right) => left % right;

    static int IIncrementOperators<int>.operator ++(int value) => ++value;

    static int IIncrementOperators<int>.operator checked ++(int value) => checked(++value);

    static int IDecrementOperators<int>.operator --(int value) => --value;

    static int IDecrementOperators<int>.operator checked --(int value) => checked(--value);

    static int IUnaryPlusOperators<int, int>.operator +(int value) => value;

    static int IUnaryNegationOperators<int, int>.operator -(int value) => 0 - value;

    static int IUnaryNegationOperators<int, int>.operator checked -(int value) => checked(0 - value);

    static bool IEqualityOperators<int, int, bool>.operator ==(int left, int right) => left == right;
    static bool IEqualityOperators<int, int, bool>.operator !=(int left, int right) => left != right;

    static bool IComparisonOperators<int, int, bool>.operator <(int left, int right) => left < right;

    static bool IComparisonOperators<int, int, bool>.operator >(int left, int right) => left > right;

    static bool IComparisonOperators<int, int, bool>.operator <=(int left, int right) => left <= right;
    static bool IComparisonOperators<int, int, bool>.operator >=(int left, int right) => left >= right;

    static int IBitwiseOperators<int, int, int>.operator &(int left, int right) => left & right;

    static int IBitwiseOperators<int, int, int>.operator |(int left, int right) => left | right;

    static int IBitwiseOperators<int, int, int>.operator ^(int left, int right) => left ^ right;

    static int IBitwiseOperators<int, int, int>.operator ~(int value) => ~value;

    static int IShiftOperators<int, int, int>.operator <<(int value, int shiftAmount) => value << shiftAmount;

    static int IShiftOperators<int, int, int>.operator >>(int value, int shiftAmount) => value >> shiftAmount;

    static int IShiftOperators<int, int, int>.operator >>>(int value, int shiftAmount) => value >>> shiftAmount;

    public static int CopySign(int value, int sign) => value < 0 == sign < 0 ? value : sign < 0 ? -value : Abs(value);

    int IBinaryInteger<int>.GetByteCount() => 4;
}
