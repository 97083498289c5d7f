using System.Globalization;
using System.Numerics;
using Minics;

namespace System;

public readonly struct IntPtr : IBinaryInteger<nint>, IMinMaxValue<nint>, ISignedNumber<nint>, ISerializableOnDotNet
{
    public static readonly nint Zero;
    private readonly nint m_value;

    /// <summary>The loader takes this and <see cref="ToPointer"/> for .NET's conversions from and to <c>void*</c>.</summary>
    private static nint FromPointer(nint pointer) => pointer;

    private static nint ToPointer(nint value) => (nint)value;

    public IntPtr(int value) => m_value = value;

    public IntPtr(long value) => m_value = (nint)value;

    public static int Size => 8;

    public static nint MinValue => ~MaxValue;

    public static nint MaxValue => ~(nint)0 >>> 1;

    public int ToInt32() => checked((int)m_value);

    public long ToInt64() => m_value;

    public bool Equals(nint other) => m_value == other;

    public override int GetHashCode() => (int)m_value ^ (int)(m_value >> 32);

    public int CompareTo(nint value) => (m_value > value ? 1 : 0) - (m_value < value ? 1 : 0);

    public override bool Equals(object obj) => obj is nint other && Equals(other);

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

    public static nint Parse(string s) => Parse(Chars.Required(s), NumberStyles.Integer, null);

    public static nint Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static nint Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(Chars.Required(s), style, provider);

    public static nint Parse(string s, IFormatProvider provider) => Parse(Chars.Required(s), NumberStyles.Integer, provider);

    public static bool TryParse(string s, out nint result) => TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out nint result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out nint result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static nint Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (nint)Integers.Parse(s, style, provider, 8, true);

    public static nint Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out nint result) => TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out nint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out nint result)
    {
        bool parsed = Integers.TryParse(s, style, provider, 8, true, out long bits) == ParseStatus.Parsed;
        result = (nint)bits;
        return parsed;
    }

    public static nint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static nint Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out nint result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out nint result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out nint result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), style, provider, out result);

    public static nint CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, nint>(value, Narrowing.Checked);

    public static nint CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, nint>(value, Narrowing.Saturating);

    public static nint CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, nint>(value, Narrowing.Truncating);

    public static nint Min(nint x, nint y) => Math.Min(x, y);

    public static nint Max(nint x, nint y) => Math.Max(x, y);

    public static nint Clamp(nint value, nint min, nint max) => Math.Clamp(value, min, max);

    public static nint CopySign(nint value, nint sign) => value < 0 == sign < 0 ? value : sign < 0 ? -value : Abs(value);

    public static nint MaxMagnitude(nint x, nint y) => Integers.MaxMagnitude(x, y);

    public static nint MinMagnitude(nint x, nint y) => Integers.MinMagnitude(x, y);

    public static int Sign(nint value) => Math.Sign(value);

    public static nint Abs(nint value) => Math.Abs(value);

    public static bool IsNegative(nint value) => value < 0;

    public static bool IsPositive(nint value) => value >= 0;

    public static bool IsEvenInteger(nint value) => (value & 1) == 0;

    public static bool IsOddInteger(nint value) => (value & 1) != 0;

    public static bool IsPow2(nint value) => value > 0 && (value & (value - 1)) == 0;

    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) => Math.DivRem(left, right);

    public static nint PopCount(nint value) => (nint)BitOperations.PopCount((ulong)value);

    public static nint LeadingZeroCount(nint value) => (nint)BitOperations.LeadingZeroCount((ulong)value);

    public static nint TrailingZeroCount(nint value) => (nint)BitOperations.TrailingZeroCount((ulong)value);

    public static nint Log2(nint value) =>
        value < 0 ? throw Errors.Negative(nameof(value)) : (nint)BitOperations.Log2((ulong)value);

    public static nint RotateLeft(nint value, int rotateAmount) => Integers.Rotate(value, rotateAmount);

    public static nint RotateRight(nint value, int rotateAmount) => Integers.Rotate(value, -rotateAmount);

    static nint INumberBase<nint>.Zero => 0;

    static nint INumberBase<nint>.One => 1;

    static nint IAdditiveIdentity<nint, nint>.AdditiveIdentity => 0;

    static nint IMultiplicativeIdentity<nint, nint>.MultiplicativeIdentity => 1;

    static nint ISignedNumber<nint>.NegativeOne => -1;

    static nint IAdditionOperators<nint, nint, nint>.operator +(nint left, nint right) => left + right;

    static nint IAdditionOperators<nint, nint, nint>.operator checked +(nint left, nint right) => checked(left + right);

    static nint ISubtractionOperators<nint, nint, nint>.operator -(nint left, nint right) => left - right;

    static nint ISubtractionOperators<nint, nint, nint>.operator checked -(nint left, nint right) => checked(left - right);

    static nint IMultiplyOperators<nint, nint, nint>.operator *(nint left, nint right) => left * right;

    static nint IMultiplyOperators<nint, nint, nint>.operator checked *(nint left, nint right) => checked(left * right);

    static nint IDivisionOperators<nint, nint, nint>.operator /(nint left, nint right) => left / right;

    static nint IModulusOperators<nint, nint, nint>.operator %(nint left, nint right) => left % right;

    static nint IIncrementOperators<nint>.operator ++(nint value) => ++value;

    static nint IIncrementOperators<nint>.operator checked ++(nint value) => checked(++value);

    static nint IDecrementOperators<nint>.operator --(nint value) => --value;

    static nint IDecrementOperators<nint>.operator checked --(nint value) => checked(--value);

    static nint IUnaryPlusOperators<nint, nint>.operator +(nint value) => value;

    static nint IUnaryNegationOperators<nint, nint>.operator -(nint value) => 0 - value;

    static nint IUnaryNegationOperators<nint, nint>.operator checked -(nint value) => checked(0 - value);

    static bool IEqualityOperators<nint, nint, bool>.operator ==(nint left, nint right) => left == right;
    static bool IEqualityOperators<nint, nint, bool>.operator !=(nint left, nint right) => left != right;

    static bool IComparisonOperators<nint, nint, bool>.operator <(nint left, nint right) => left < right;

    static bool IComparisonOperators<nint, nint, bool>.operator >(nint left, nint right) => left > right;

    static bool IComparisonOperators<nint, nint, bool>.operator <=(nint left, nint right) => left <= right;
    static bool IComparisonOperators<nint, nint, bool>.operator >=(nint left, nint right) => left >= right;

    static nint IBitwiseOperators<nint, nint, nint>.operator &(nint left, nint right) => left & right;

    static nint IBitwiseOperators<nint, nint, nint>.operator |(nint left, nint right) => left | right;

    static nint IBitwiseOperators<nint, nint, nint>.operator ^(nint left, nint right) => left ^ right;

    static nint IBitwiseOperators<nint, nint, nint>.operator ~(nint value) => ~value;

    static nint IShiftOperators<nint, int, nint>.operator <<(nint value, int shiftAmount) => value << shiftAmount;

    static nint IShiftOperators<nint, int, nint>.operator >>(nint value, int shiftAmount) => value >> shiftAmount;

    static nint IShiftOperators<nint, int, nint>.operator >>>(nint value, int shiftAmount) => value >>> shiftAmount;

    int IBinaryInteger<nint>.GetByteCount() => 8;
}
