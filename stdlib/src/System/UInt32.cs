using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct UInt32 : IBinaryInteger<uint>, IMinMaxValue<uint>, IUnsignedNumber<uint>, IConvertibleValue
{
    public const uint MinValue = 0;
    public const uint MaxValue = 4294967295;
    private readonly uint m_value;

    public TypeCode GetTypeCode() => TypeCode.UInt32;

    public bool Equals(uint obj) => m_value == obj;

    public override int GetHashCode() => (int)m_value;

    public int CompareTo(uint value) => (m_value > value ? 1 : 0) - (m_value < value ? 1 : 0);

    public override bool Equals(object obj) => obj is uint other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() => Integers.Text(m_value, false);

    public string ToString(string format, IFormatProvider provider) => Integers.Format(m_value, 4, false, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Integers.TryFormat(m_value, 4, false, destination, out charsWritten, format, provider);

    public static uint Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static uint Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static uint Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(Chars.Required(s), style, provider);

    public static uint Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out uint result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out uint result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out uint result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static uint Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (uint)Integers.Parse(s, style, provider, 4, false);

    public static uint Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out uint result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out uint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out uint result)
    {
        bool parsed = Integers.TryParse(s, style, provider, 4, false, out long bits) == ParseStatus.Parsed;
        result = (uint)bits;
        return parsed;
    }

    public static uint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static uint Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out uint result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out uint result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out uint result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider, out result);

    public static uint CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, uint>(value, Narrowing.Checked);

    public static uint CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, uint>(value, Narrowing.Saturating);

    public static uint CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, uint>(value, Narrowing.Truncating);

    public static uint Min(uint x, uint y) => Math.Min(x, y);

    public static uint Max(uint x, uint y) => Math.Max(x, y);

    public static uint Clamp(uint value, uint min, uint max) => Math.Clamp(value, min, max);

    public static int Sign(uint value) => value == 0 ? 0 : 1;

    public static bool IsEvenInteger(uint value) => (value & 1) == 0;

    public static bool IsOddInteger(uint value) => (value & 1) != 0;

    public static bool IsPow2(uint value) => value > 0 && (value & (value - 1)) == 0;

    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) => Math.DivRem(left, right);

    public static uint PopCount(uint value) => (uint)BitOperations.PopCount(value);

    public static uint LeadingZeroCount(uint value) => (uint)BitOperations.LeadingZeroCount(value);

    public static uint TrailingZeroCount(uint value) => (uint)BitOperations.TrailingZeroCount(value);

    public static uint Log2(uint value) => (uint)BitOperations.Log2(value);

    public static uint RotateLeft(uint value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static uint RotateRight(uint value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    static uint INumberBase<uint>.Zero => 0;

    static uint INumberBase<uint>.One => 1;

    static uint IAdditiveIdentity<uint, uint>.AdditiveIdentity => 0;

    static uint IMultiplicativeIdentity<uint, uint>.MultiplicativeIdentity => 1;

    static uint IMinMaxValue<uint>.MinValue => MinValue;

    static uint IMinMaxValue<uint>.MaxValue => MaxValue;

    static uint IAdditionOperators<uint, uint, uint>.operator +(uint left, uint right) => left + right;

    static uint IAdditionOperators<uint, uint, uint>.operator checked +(uint left, uint right) => checked(left + right);

    static uint ISubtractionOperators<uint, uint, uint>.operator -(uint left, uint right) => left - right;

    static uint ISubtractionOperators<uint, uint, uint>.operator checked -(uint left, uint right) => checked(left - right);

    static uint IMultiplyOperators<uint, uint, uint>.operator *(uint left, uint right) => left * right;

    static uint IMultiplyOperators<uint, uint, uint>.operator checked *(uint left, uint right) => checked(left * right);

    static uint IDivisionOperators<uint, uint, uint>.operator /(uint left, uint right) => left / right;

    static uint IModulusOperators<uint, uint, uint>.operator %(uint left, uint right) => left % right;

    static uint IIncrementOperators<uint>.operator ++(uint value) => ++value;

    static uint IIncrementOperators<uint>.operator checked ++(uint value) => checked(++value);

    static uint IDecrementOperators<uint>.operator --(uint value) => --value;

    static uint IDecrementOperators<uint>.operator checked --(uint value) => checked(--value);

    static uint IUnaryPlusOperators<uint, uint>.operator +(uint value) => value;

    static uint IUnaryNegationOperators<uint, uint>.operator -(uint value) => 0 - value;

    static uint IUnaryNegationOperators<uint, uint>.operator checked -(uint value) => checked(0 - value);

    static bool IEqualityOperators<uint, uint, bool>.operator ==(uint left, uint right) => left == right;
    static bool IEqualityOperators<uint, uint, bool>.operator !=(uint left, uint right) => left != right;

    static bool IComparisonOperators<uint, uint, bool>.operator <(uint left, uint right) => left < right;

    static bool IComparisonOperators<uint, uint, bool>.operator >(uint left, uint right) => left > right;

    static bool IComparisonOperators<uint, uint, bool>.operator <=(uint left, uint right) => left <= right;
    static bool IComparisonOperators<uint, uint, bool>.operator >=(uint left, uint right) => left >= right;

    static uint IBitwiseOperators<uint, uint, uint>.operator &(uint left, uint right) => left & right;

    static uint IBitwiseOperators<uint, uint, uint>.operator |(uint left, uint right) => left | right;

    static uint IBitwiseOperators<uint, uint, uint>.operator ^(uint left, uint right) => left ^ right;

    static uint IBitwiseOperators<uint, uint, uint>.operator ~(uint value) => ~value;

    static uint IShiftOperators<uint, int, uint>.operator <<(uint value, int shiftAmount) => value << shiftAmount;

    static uint IShiftOperators<uint, int, uint>.operator >>(uint value, int shiftAmount) => value >> shiftAmount;

    static uint IShiftOperators<uint, int, uint>.operator >>>(uint value, int shiftAmount) => value >>> shiftAmount;

    public static ulong BigMul(uint left, uint right) => (ulong)left * right;

    int IBinaryInteger<uint>.GetByteCount() => 4;
}
