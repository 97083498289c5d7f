using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

public readonly struct Double : IBinaryFloatingPointIeee754<double>, IMinMaxValue<double>, IConvertibleValue
{
    public const double MinValue = -1.7976931348623157E+308;
    public const double MaxValue = 1.7976931348623157E+308;
    public const double Epsilon = 4.9406564584124654E-324;
    public const double NegativeInfinity = -1.0 / 0.0;
    public const double PositiveInfinity = 1.0 / 0.0;
    public const double NaN = 0.0 / 0.0;
    public const double NegativeZero = -0.0;
    public const double E = Math.E;
    public const double Pi = Math.PI;
    public const double Tau = Math.Tau;
    private readonly double m_value;
    public static bool operator ==(double left, double right) => left == right;
    public static bool operator !=(double left, double right) => left != right;

    public static bool operator <(double left, double right) => left < right;

    public static bool operator >(double left, double right) => left > right;

    public static bool operator <=(double left, double right) => left <= right;
    public static bool operator >=(double left, double right) => left >= right;

    public static bool IsNaN(double d) => !(d >= NegativeInfinity);

    public static bool IsInfinity(double d) => Math.Abs(d) == PositiveInfinity;

    public static bool IsPositiveInfinity(double d) => d == PositiveInfinity;

    public static bool IsNegativeInfinity(double d) => d == NegativeInfinity;

    public static bool IsFinite(double d) => Math.Abs(d) < PositiveInfinity;

    public static bool IsNormal(double d) => IsFinite(d) && Math.Abs(d) >= 2.2250738585072014E-308;

    public static bool IsSubnormal(double d) => d != 0 && Math.Abs(d) < 2.2250738585072014E-308;

    public static bool IsNegative(double d) => Unsafe.BitCast<double, long>(d) < 0;

    public static bool IsPositive(double value) => !IsNegative(value);

    public static bool IsInteger(double value) => IsFinite(value) && value == Truncate(value);

    public static bool IsEvenInteger(double value) => value % 2 == 0;

    public static bool IsOddInteger(double value) => Math.Abs(value % 2) == 1;

    public TypeCode GetTypeCode() => TypeCode.Double;

    public bool Equals(double obj) => m_value == obj || (IsNaN(m_value) && IsNaN(obj));

    public override int GetHashCode() =>
        m_value == 0 ? 0 : (IsNaN(m_value) ? 0x7FF0000000000000 : Unsafe.BitCast<double, long>(m_value)).GetHashCode();

    public int CompareTo(double value)
    {
        if (m_value < value)
            return -1;
        if (m_value > value)
            return 1;
        return (IsNaN(value) ? 1 : 0) - (IsNaN(m_value) ? 1 : 0);
    }

    public override bool Equals(object obj) => obj is double other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() =>
        Numbers.Format(NumberKind.Double, Unsafe.BitCast<double, long>(m_value), 0, null, CultureInfo.CurrentSymbols);

    public string ToString(string format, IFormatProvider provider) =>
        Numbers.ToString(NumberKind.Double, Unsafe.BitCast<double, long>(m_value), 0, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Numbers.TryFormat(
            NumberKind.Double, Unsafe.BitCast<double, long>(m_value), 0, destination, out charsWritten,
            format, provider);

    public static double Parse(string s) => Parse(Chars.Required(s), NumberStyles.Float | NumberStyles.AllowThousands, null);

    public static double Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static double Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(s), style, provider);

    public static double Parse(string s, IFormatProvider provider) =>
        Parse(Chars.Required(s), NumberStyles.Float | NumberStyles.AllowThousands, provider);

    public static bool TryParse(string s, out double result) =>
        TryParse(s.AsSpan(), NumberStyles.Float | NumberStyles.AllowThousands, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out double result) =>
        TryParse(s.AsSpan(), NumberStyles.Float | NumberStyles.AllowThousands, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static double Parse(
        ReadOnlySpan<char> s,
        NumberStyles style = NumberStyles.Float | NumberStyles.AllowThousands,
        IFormatProvider provider = null) =>
        TryParse(s, style, provider, out double result) ? result : throw Errors.BadInput(s);

    public static double Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out double result) =>
        TryParse(s, NumberStyles.Float | NumberStyles.AllowThousands, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out double result) =>
        TryParse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out double result) =>
        Numbers.ParseDouble(
            ref s._reference, s.Length, Numbers.RealStyle(style), Numbers.Symbols(provider), out result);

    public static double Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static double Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Float | NumberStyles.AllowThousands,
        IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), Numbers.Utf8RealStyle(style), provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out double result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out double result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out double result) =>
        TryParse(
            Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]),
            Numbers.Utf8RealStyle(style), provider, out result);

    public static double CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, double>(value, Narrowing.Checked);

    public static double CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, double>(value, Narrowing.Saturating);

    public static double CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, double>(value, Narrowing.Truncating);

    public static double Sqrt(double x) => Math.Sqrt(x);

    public static double Cbrt(double x) => Math.Cbrt(x);

    public static double Floor(double x) => Math.Floor(x);

    public static double Ceiling(double x) => Math.Ceiling(x);

    public static double Truncate(double x) => Math.Truncate(x);

    public static double Round(double x) => Math.Round(x);

    public static double Exp(double x) => Math.Exp(x);

    public static double Log(double x) => Math.Log(x);

    public static double Log10(double x) => Math.Log10(x);

    public static double Sin(double x) => Math.Sin(x);

    public static double Cos(double x) => Math.Cos(x);

    public static double Tan(double x) => Math.Tan(x);

    public static double Asin(double x) => Math.Asin(x);

    public static double Acos(double x) => Math.Acos(x);

    public static double Atan(double x) => Math.Atan(x);

    public static double Sinh(double x) => Math.Sinh(x);

    public static double Cosh(double x) => Math.Cosh(x);

    public static double Tanh(double x) => Math.Tanh(x);

    public static double BitIncrement(double x) => Math.BitIncrement(x);

    public static double BitDecrement(double x) => Math.BitDecrement(x);

    public static double Min(double x, double y) => Math.Min(x, y);

    public static double Max(double x, double y) => Math.Max(x, y);

    public static double Pow(double x, double y) => Math.Pow(x, y);

    public static double Abs(double value) => Math.Abs(value);

    public static int Sign(double value) => Math.Sign(value);

    public static double Log2(double value) => Math.Log2(value);

    public static double Log(double x, double newBase) => Math.Log(x, newBase);

    public static double Atan2(double y, double x) => Math.Atan2(y, x);

    public static double CopySign(double value, double sign) => Math.CopySign(value, sign);

    public static double Clamp(double value, double min, double max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return Min(Max(value, min), max);
    }

    public static double Round(double x, int digits) => Math.Round(x, digits);

    public static double Round(double x, MidpointRounding mode) => Math.Round(x, mode);

    public static double Round(double x, int digits, MidpointRounding mode) => Math.Round(x, digits, mode);

    public static double Hypot(double x, double y) => Reals.Hypotenuse(x, y);

    public static double Lerp(double value1, double value2, double amount) =>
        FusedMultiplyAdd(value1, 1 - amount, value2 * amount);

    public static double DegreesToRadians(double degrees) => degrees * Pi / 180;

    public static double RadiansToDegrees(double radians) => radians * 180 / Pi;

    static double IFloatingPointConstants<double>.E => E;

    static double IFloatingPointConstants<double>.Pi => Pi;

    static double IFloatingPointConstants<double>.Tau => Tau;

    static double IFloatingPointIeee754<double>.Epsilon => Epsilon;

    static double IFloatingPointIeee754<double>.NaN => NaN;

    static double IFloatingPointIeee754<double>.NegativeInfinity => NegativeInfinity;

    static double IFloatingPointIeee754<double>.PositiveInfinity => PositiveInfinity;

    static double INumberBase<double>.Zero => 0;

    static double INumberBase<double>.One => 1;

    static double IAdditiveIdentity<double, double>.AdditiveIdentity => 0;

    static double IMultiplicativeIdentity<double, double>.MultiplicativeIdentity => 1;

    static double ISignedNumber<double>.NegativeOne => -1;

    static double IMinMaxValue<double>.MinValue => MinValue;

    static double IMinMaxValue<double>.MaxValue => MaxValue;

    static double IAdditionOperators<double, double, double>.operator +(double left, double right) => left + right;

    static double ISubtractionOperators<double, double, double>.operator -(double left, double right) => left - right;

    static double IMultiplyOperators<double, double, double>.operator *(double left, double right) => left * right;

    static double IDivisionOperators<double, double, double>.operator /(double left, double right) => left / right;

    static double IModulusOperators<double, double, double>.operator %(double left, double right) => left % right;

    static double IIncrementOperators<double>.operator ++(double value) => ++value;

    static double IDecrementOperators<double>.operator --(double value) => --value;

    static double IUnaryPlusOperators<double, double>.operator +(double value) => value;

    static double IUnaryNegationOperators<double, double>.operator -(double value) => -value;

    public static double Exp2(double x) => Pow(2, x);

    public static double Exp10(double x) => Pow(10, x);

    public static double ExpM1(double x) => Exp(x) - 1;

    public static double LogP1(double x) => Log(x + 1);

    public static double MaxMagnitudeNumber(double x, double y) => IsNaN(x) ? y : IsNaN(y) ? x : MaxMagnitude(x, y);

    public static double MinMagnitudeNumber(double x, double y) => IsNaN(x) ? y : IsNaN(y) ? x : MinMagnitude(x, y);

    public static TInteger ConvertToInteger<TInteger>(double value) where TInteger : IBinaryInteger<TInteger> =>
        NumberConversion.Cast<double, TInteger>(value);

    public static double Asinh(double x) => Math.Asinh(x);

    public static double Acosh(double x) => Math.Acosh(x);

    public static double Atanh(double x) => Math.Atanh(x);

    public static double ScaleB(double x, int n) => Math.ScaleB(x, n);

    public static int ILogB(double x) => Math.ILogB(x);

    public static (double Sin, double Cos) SinCos(double x) => Math.SinCos(x);

    public static double FusedMultiplyAdd(double left, double right, double addend) => Math.FusedMultiplyAdd(left, right, addend);

    public static double Ieee754Remainder(double left, double right) => Math.IEEERemainder(left, right);

    public static double MaxMagnitude(double x, double y) => Math.MaxMagnitude(x, y);

    public static double MinMagnitude(double x, double y) => Math.MinMagnitude(x, y);

    public static double MaxNumber(double x, double y) => IsNaN(x) ? y : IsNaN(y) ? x : Max(x, y);

    public static double MinNumber(double x, double y) => IsNaN(x) ? y : IsNaN(y) ? x : Min(x, y);

    public static bool IsRealNumber(double value) => !IsNaN(value);

    public static bool IsPow2(double value) => value > 0 && IsFinite(value) && value == ScaleB(1, ILogB(value));

    static double IBinaryNumber<double>.AllBitsSet => FromBits(-1);

    static double IBitwiseOperators<double, double, double>.operator &(double left, double right) =>
        FromBits(left.Bits & right.Bits);

    static double IBitwiseOperators<double, double, double>.operator |(double left, double right) =>
        FromBits(left.Bits | right.Bits);

    static double IBitwiseOperators<double, double, double>.operator ^(double left, double right) =>
        FromBits(left.Bits ^ right.Bits);

    static double IBitwiseOperators<double, double, double>.operator ~(double value) => FromBits(~value.Bits);

    private long Bits => Unsafe.BitCast<double, long>(m_value);

    private static double FromBits(long bits) => Unsafe.BitCast<long, double>(bits);
}
