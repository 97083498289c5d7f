using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

public readonly struct Single : IBinaryFloatingPointIeee754<float>, IMinMaxValue<float>, IConvertibleValue
{
    public const float MinValue = -3.40282347E+38f;
    public const float MaxValue = 3.40282347E+38f;
    public const float Epsilon = 1.401298E-45f;
    public const float NegativeInfinity = -1.0f / 0.0f;
    public const float PositiveInfinity = 1.0f / 0.0f;
    public const float NaN = 0.0f / 0.0f;
    public const float NegativeZero = -0.0f;
    public const float E = MathF.E;
    public const float Pi = MathF.PI;
    public const float Tau = MathF.Tau;
    private readonly float m_value;
    public static bool operator ==(float left, float right) => left == right;
    public static bool operator !=(float left, float right) => left != right;

    public static bool operator <(float left, float right) => left < right;

    public static bool operator >(float left, float right) => left > right;

    public static bool operator <=(float left, float right) => left <= right;
    public static bool operator >=(float left, float right) => left >= right;

    public static bool IsNaN(float f) => !(f >= NegativeInfinity);

    public static bool IsInfinity(float f) => Math.Abs(f) == PositiveInfinity;

    public static bool IsPositiveInfinity(float f) => f == PositiveInfinity;

    public static bool IsNegativeInfinity(float f) => f == NegativeInfinity;

    public static bool IsFinite(float f) => Math.Abs(f) < PositiveInfinity;

    public static bool IsNormal(float f) => IsFinite(f) && Math.Abs(f) >= 1.17549435E-38f;

    public static bool IsSubnormal(float f) => f != 0 && Math.Abs(f) < 1.17549435E-38f;

    public static bool IsNegative(float f) => Unsafe.BitCast<float, int>(f) < 0;

    public static bool IsPositive(float value) => !IsNegative(value);

    public static bool IsInteger(float value) => IsFinite(value) && value == Truncate(value);

    public static bool IsEvenInteger(float value) => value % 2 == 0;

    public static bool IsOddInteger(float value) => Math.Abs(value % 2) == 1;

    public TypeCode GetTypeCode() => TypeCode.Single;

    public bool Equals(float obj) => m_value == obj || (IsNaN(m_value) && IsNaN(obj));

    public override int GetHashCode() =>
        m_value == 0 ? 0 : (IsNaN(m_value) ? 0x7F800000 : Unsafe.BitCast<float, int>(m_value)).GetHashCode();

    public int CompareTo(float value)
    {
        if (m_value < value)
            return -1;
        if (m_value > value)
            return 1;
        return (IsNaN(value) ? 1 : 0) - (IsNaN(m_value) ? 1 : 0);
    }

    public override bool Equals(object obj) => obj is float other && Equals(other);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public override string ToString() =>
        Numbers.Format(NumberKind.Single, Unsafe.BitCast<float, int>(m_value), 0, null, CultureInfo.CurrentSymbols);

    public string ToString(string format, IFormatProvider provider) =>
        Numbers.ToString(NumberKind.Single, Unsafe.BitCast<float, int>(m_value), 0, format, provider);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Numbers.TryFormat(
            NumberKind.Single, Unsafe.BitCast<float, int>(m_value), 0, destination, out charsWritten, format, provider);

    public static float Parse(string s) => Parse(Chars.Required(s), NumberStyles.Float | NumberStyles.AllowThousands, null);

    public static float Parse(string s, NumberStyles style) => Parse(Chars.Required(s), style, null);

    public static float Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(s), style, provider);

    public static float Parse(string s, IFormatProvider provider) =>
        Parse(Chars.Required(s), NumberStyles.Float | NumberStyles.AllowThousands, provider);

    public static bool TryParse(string s, out float result) =>
        TryParse(s.AsSpan(), NumberStyles.Float | NumberStyles.AllowThousands, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out float result) =>
        TryParse(s.AsSpan(), NumberStyles.Float | NumberStyles.AllowThousands, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static float Parse(
        ReadOnlySpan<char> s,
        NumberStyles style = NumberStyles.Float | NumberStyles.AllowThousands,
        IFormatProvider provider = null) =>
        TryParse(s, style, provider, out float result) ? result : throw Errors.BadInput(s);

    public static float Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider);

    public static bool TryParse(ReadOnlySpan<char> s, out float result) =>
        TryParse(s, NumberStyles.Float | NumberStyles.AllowThousands, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out float result) =>
        TryParse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out float result) =>
        Numbers.ParseSingle(
            ref s._reference, s.Length, Numbers.RealStyle(style), Numbers.Symbols(provider), out result);

    public static float Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider);

    public static float Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Float | NumberStyles.AllowThousands,
        IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), Numbers.Utf8RealStyle(style), provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out float result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out float result) =>
        TryParse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out float result) =>
        TryParse(
            Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]),
            Numbers.Utf8RealStyle(style), provider, out result);

    public static float CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, float>(value, Narrowing.Checked);

    public static float CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, float>(value, Narrowing.Saturating);

    public static float CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, float>(value, Narrowing.Truncating);

    public static float Sqrt(float x) => MathF.Sqrt(x);

    public static float Cbrt(float x) => MathF.Cbrt(x);

    public static float Floor(float x) => MathF.Floor(x);

    public static float Ceiling(float x) => MathF.Ceiling(x);

    public static float Truncate(float x) => MathF.Truncate(x);

    public static float Round(float x) => MathF.Round(x);

    public static float Exp(float x) => MathF.Exp(x);

    public static float Log(float x) => MathF.Log(x);

    public static float Log10(float x) => MathF.Log10(x);

    public static float Sin(float x) => MathF.Sin(x);

    public static float Cos(float x) => MathF.Cos(x);

    public static float Tan(float x) => MathF.Tan(x);

    public static float Asin(float x) => MathF.Asin(x);

    public static float Acos(float x) => MathF.Acos(x);

    public static float Atan(float x) => MathF.Atan(x);

    public static float Sinh(float x) => MathF.Sinh(x);

    public static float Cosh(float x) => MathF.Cosh(x);

    public static float Tanh(float x) => MathF.Tanh(x);

    public static float BitIncrement(float x) => MathF.BitIncrement(x);

    public static float BitDecrement(float x) => MathF.BitDecrement(x);

    public static float Min(float x, float y) => MathF.Min(x, y);

    public static float Max(float x, float y) => MathF.Max(x, y);

    public static float Pow(float x, float y) => MathF.Pow(x, y);

    public static float Abs(float value) => MathF.Abs(value);

    public static int Sign(float value) => MathF.Sign(value);

    public static float Log2(float value) => MathF.Log2(value);

    public static float Log(float x, float newBase) => MathF.Log(x, newBase);

    public static float Atan2(float y, float x) => MathF.Atan2(y, x);

    public static float CopySign(float value, float sign) => MathF.CopySign(value, sign);

    public static float Clamp(float value, float min, float max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return Min(Max(value, min), max);
    }

    public static float Round(float x, int digits) => MathF.Round(x, digits);

    public static float Round(float x, MidpointRounding mode) => MathF.Round(x, mode);

    public static float Round(float x, int digits, MidpointRounding mode) => MathF.Round(x, digits, mode);

    public static float Hypot(float x, float y) =>
        IsInfinity(x) || IsInfinity(y) ? PositiveInfinity : (float)Math.Sqrt((double)x * x + (double)y * y);

    public static float Lerp(float value1, float value2, float amount) =>
        FusedMultiplyAdd(value1, 1 - amount, value2 * amount);

    public static float DegreesToRadians(float degrees) => degrees * Pi / 180;

    public static float RadiansToDegrees(float radians) => radians * 180 / Pi;

    static float IFloatingPointConstants<float>.E => E;

    static float IFloatingPointConstants<float>.Pi => Pi;

    static float IFloatingPointConstants<float>.Tau => Tau;

    static float IFloatingPointIeee754<float>.Epsilon => Epsilon;

    static float IFloatingPointIeee754<float>.NaN => NaN;

    static float IFloatingPointIeee754<float>.NegativeInfinity => NegativeInfinity;

    static float IFloatingPointIeee754<float>.PositiveInfinity => PositiveInfinity;

    static float INumberBase<float>.Zero => 0;

    static float INumberBase<float>.One => 1;

    static float IAdditiveIdentity<float, float>.AdditiveIdentity => 0;

    static float IMultiplicativeIdentity<float, float>.MultiplicativeIdentity => 1;

    static float ISignedNumber<float>.NegativeOne => -1;

    static float IMinMaxValue<float>.MinValue => MinValue;

    static float IMinMaxValue<float>.MaxValue => MaxValue;

    static float IAdditionOperators<float, float, float>.operator +(float left, float right) => left + right;

    static float ISubtractionOperators<float, float, float>.operator -(float left, float right) => left - right;

    static float IMultiplyOperators<float, float, float>.operator *(float left, float right) => left * right;

    static float IDivisionOperators<float, float, float>.operator /(float left, float right) => left / right;

    static float IModulusOperators<float, float, float>.operator %(float left, float right) => left % right;

    static float IIncrementOperators<float>.operator ++(float value) => ++value;

    static float IDecrementOperators<float>.operator --(float value) => --value;

    static float IUnaryPlusOperators<float, float>.operator +(float value) => value;

    static float IUnaryNegationOperators<float, float>.operator -(float value) => -value;

    public static float Exp2(float x) => Pow(2, x);

    public static float Exp10(float x) => Pow(10, x);

    public static float ExpM1(float x) => Exp(x) - 1;

    public static float LogP1(float x) => Log(x + 1);

    public static float MaxMagnitudeNumber(float x, float y) => IsNaN(x) ? y : IsNaN(y) ? x : MaxMagnitude(x, y);

    public static float MinMagnitudeNumber(float x, float y) => IsNaN(x) ? y : IsNaN(y) ? x : MinMagnitude(x, y);

    public static TInteger ConvertToInteger<TInteger>(float value) where TInteger : IBinaryInteger<TInteger> =>
        NumberConversion.Cast<float, TInteger>(value);

    public static float Asinh(float x) => MathF.Asinh(x);

    public static float Acosh(float x) => MathF.Acosh(x);

    public static float Atanh(float x) => MathF.Atanh(x);

    public static float ScaleB(float x, int n) => MathF.ScaleB(x, n);

    public static int ILogB(float x) => MathF.ILogB(x);

    public static (float Sin, float Cos) SinCos(float x) => MathF.SinCos(x);

    public static float FusedMultiplyAdd(float left, float right, float addend) => MathF.FusedMultiplyAdd(left, right, addend);

    public static float Ieee754Remainder(float left, float right) => MathF.IEEERemainder(left, right);

    public static float MaxMagnitude(float x, float y) => MathF.MaxMagnitude(x, y);

    public static float MinMagnitude(float x, float y) => MathF.MinMagnitude(x, y);

    public static float MaxNumber(float x, float y) => IsNaN(x) ? y : IsNaN(y) ? x : Max(x, y);

    public static float MinNumber(float x, float y) => IsNaN(x) ? y : IsNaN(y) ? x : Min(x, y);

    public static bool IsRealNumber(float value) => !IsNaN(value);

    public static bool IsPow2(float value) => value > 0 && IsFinite(value) && value == ScaleB(1, ILogB(value));

    static float IBinaryNumber<float>.AllBitsSet => FromBits(-1);

    static float IBitwiseOperators<float, float, float>.operator &(float left, float right) =>
        FromBits(left.Bits & right.Bits);

    static float IBitwiseOperators<float, float, float>.operator |(float left, float right) =>
        FromBits(left.Bits | right.Bits);

    static float IBitwiseOperators<float, float, float>.operator ^(float left, float right) =>
        FromBits(left.Bits ^ right.Bits);

    static float IBitwiseOperators<float, float, float>.operator ~(float value) => FromBits(~value.Bits);

    private int Bits => Unsafe.BitCast<float, int>(m_value);

    private static float FromBits(int bits) => Unsafe.BitCast<int, float>(bits);
}
