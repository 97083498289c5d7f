using System.Globalization;
using System.Numerics;

namespace System;

/// <summary>To generic maths, a char is an unsigned integer of 16 bits.</summary>
public readonly partial struct Char : IBinaryInteger<char>, IMinMaxValue<char>, IUnsignedNumber<char>
{
    static char INumberBase<char>.Zero => '\0';

    static char INumberBase<char>.One => (char)1;

    static char IAdditiveIdentity<char, char>.AdditiveIdentity => '\0';

    static char IMultiplicativeIdentity<char, char>.MultiplicativeIdentity => (char)1;

    static char IMinMaxValue<char>.MinValue => MinValue;

    static char IMinMaxValue<char>.MaxValue => MaxValue;

    static char IAdditionOperators<char, char, char>.operator +(char left, char right) => (char)(left + right);

    static char IAdditionOperators<char, char, char>.operator checked +(char left, char right) =>
        checked((char)(left + right));

    static char ISubtractionOperators<char, char, char>.operator -(char left, char right) => (char)(left - right);

    static char ISubtractionOperators<char, char, char>.operator checked -(char left, char right) =>
        checked((char)(left - right));

    static char IMultiplyOperators<char, char, char>.operator *(char left, char right) => (char)(left * right);

    static char IMultiplyOperators<char, char, char>.operator checked *(char left, char right) =>
        checked((char)(left * right));

    static char IDivisionOperators<char, char, char>.operator /(char left, char right) => (char)(left / right);

    static char IModulusOperators<char, char, char>.operator %(char left, char right) => (char)(left % right);

    static char IBitwiseOperators<char, char, char>.operator &(char left, char right) => (char)(left & right);

    static char IBitwiseOperators<char, char, char>.operator |(char left, char right) => (char)(left | right);

    static char IBitwiseOperators<char, char, char>.operator ^(char left, char right) => (char)(left ^ right);

    static char IBitwiseOperators<char, char, char>.operator ~(char value) => (char)~value;

    static char IIncrementOperators<char>.operator ++(char value) => ++value;

    static char IIncrementOperators<char>.operator checked ++(char value) => checked(++value);

    static char IDecrementOperators<char>.operator --(char value) => --value;

    static char IDecrementOperators<char>.operator checked --(char value) => checked(--value);

    static char IUnaryPlusOperators<char, char>.operator +(char value) => value;

    static char IUnaryNegationOperators<char, char>.operator -(char value) => (char)-value;

    static char IUnaryNegationOperators<char, char>.operator checked -(char value) => checked((char)-value);

    static bool IEqualityOperators<char, char, bool>.operator ==(char left, char right) => left == right;

    static bool IEqualityOperators<char, char, bool>.operator !=(char left, char right) => left != right;

    static bool IComparisonOperators<char, char, bool>.operator <(char left, char right) => left < right;

    static bool IComparisonOperators<char, char, bool>.operator >(char left, char right) => left > right;

    static bool IComparisonOperators<char, char, bool>.operator <=(char left, char right) => left <= right;

    static bool IComparisonOperators<char, char, bool>.operator >=(char left, char right) => left >= right;

    static char IShiftOperators<char, int, char>.operator <<(char value, int shiftAmount) =>
        (char)(value << (shiftAmount & 15));

    static char IShiftOperators<char, int, char>.operator >>(char value, int shiftAmount) =>
        (char)(value >> (shiftAmount & 15));

    static char IShiftOperators<char, int, char>.operator >>>(char value, int shiftAmount) =>
        (char)(value >>> (shiftAmount & 15));

    static bool INumberBase<char>.IsEvenInteger(char value) => ushort.IsEvenInteger(value);

    static bool INumberBase<char>.IsOddInteger(char value) => ushort.IsOddInteger(value);

    static bool IBinaryNumber<char>.IsPow2(char value) => ushort.IsPow2(value);

    static char IBinaryNumber<char>.Log2(char value) => (char)ushort.Log2(value);

    static char IBinaryInteger<char>.PopCount(char value) => (char)ushort.PopCount(value);

    static char IBinaryInteger<char>.LeadingZeroCount(char value) => (char)ushort.LeadingZeroCount(value);

    static char IBinaryInteger<char>.TrailingZeroCount(char value) => (char)ushort.TrailingZeroCount(value);

    static char IBinaryInteger<char>.RotateLeft(char value, int rotateAmount) =>
        (char)ushort.RotateLeft(value, rotateAmount);

    static char IBinaryInteger<char>.RotateRight(char value, int rotateAmount) =>
        (char)ushort.RotateRight(value, rotateAmount);

    static char INumberBase<char>.Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(s);

    static char INumberBase<char>.Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        Parse(s.ToString());

    static bool INumberBase<char>.TryParse(string s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s, out result);

    static bool INumberBase<char>.TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s.ToString(), out result);

    int IBinaryInteger<char>.GetByteCount() => sizeof(char);
}
