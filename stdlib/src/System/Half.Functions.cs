using System.Numerics;
using Minics;

namespace System;

public readonly partial struct Half
{
    public static Half Abs(Half value) => (Half)float.Abs((float)value);

    public static Half Ceiling(Half x) => (Half)float.Ceiling((float)x);

    public static Half Clamp(Half value, Half min, Half max) => (Half)float.Clamp((float)value, (float)min, (float)max);

    public static Half Cos(Half x) => (Half)float.Cos((float)x);

    public static Half Exp(Half x) => (Half)float.Exp((float)x);

    public static Half Floor(Half x) => (Half)float.Floor((float)x);

    public static bool IsInteger(Half value) => float.IsInteger((float)value);

    public static bool IsNegativeInfinity(Half value) => float.IsNegativeInfinity((float)value);

    public static bool IsPositive(Half value) => value._bits < SignBit;

    public static bool IsPositiveInfinity(Half value) => float.IsPositiveInfinity((float)value);

    public static Half Log(Half x) => (Half)float.Log((float)x);

    public static Half Log(Half x, Half newBase) => (Half)float.Log((float)x, (float)newBase);

    public static Half Max(Half x, Half y) => (Half)float.Max((float)x, (float)y);

    public static Half Min(Half x, Half y) => (Half)float.Min((float)x, (float)y);

    public static Half Pow(Half x, Half y) => (Half)float.Pow((float)x, (float)y);

    public static Half Round(Half x) => (Half)float.Round((float)x);

    public static Half Round(Half x, MidpointRounding mode) => (Half)float.Round((float)x, mode);

    public static Half Round(Half x, int digits) => (Half)float.Round((float)x, digits);

    public static Half Round(Half x, int digits, MidpointRounding mode) => (Half)float.Round((float)x, digits, mode);

    public static int Sign(Half value) => float.Sign((float)value);

    public static Half Sin(Half x) => (Half)float.Sin((float)x);

    public static Half Sqrt(Half x) => (Half)float.Sqrt((float)x);

    public static Half Truncate(Half x) => (Half)float.Truncate((float)x);

    public static Half Tan(Half x) => (Half)float.Tan((float)x);

    public static Half Asin(Half x) => (Half)float.Asin((float)x);

    public static Half Acos(Half x) => (Half)float.Acos((float)x);

    public static Half Atan(Half x) => (Half)float.Atan((float)x);

    public static Half Cbrt(Half x) => (Half)float.Cbrt((float)x);

    public static Half Exp2(Half x) => (Half)float.Exp2((float)x);

    public static Half Exp10(Half x) => (Half)float.Exp10((float)x);

    public static Half Log10(Half x) => (Half)float.Log10((float)x);

    public static Half Log2(Half value) => (Half)float.Log2((float)value);

    public static Half Atan2(Half y, Half x) => (Half)float.Atan2((float)y, (float)x);

    public static Half Hypot(Half x, Half y) => (Half)float.Hypot((float)x, (float)y);

    public static Half Lerp(Half value1, Half value2, Half amount) =>
        (Half)float.Lerp((float)value1, (float)value2, (float)amount);

    public static Half FusedMultiplyAdd(Half left, Half right, Half addend) =>
        (Half)float.FusedMultiplyAdd((float)left, (float)right, (float)addend);

    public static Half DegreesToRadians(Half degrees) => (Half)float.DegreesToRadians((float)degrees);

    public static Half RadiansToDegrees(Half radians) => (Half)float.RadiansToDegrees((float)radians);

    public static Half CopySign(Half value, Half sign) => (Half)float.CopySign((float)value, (float)sign);

    public static Half MaxNumber(Half x, Half y) => (Half)float.MaxNumber((float)x, (float)y);

    public static Half MinNumber(Half x, Half y) => (Half)float.MinNumber((float)x, (float)y);

    public static Half MaxMagnitude(Half x, Half y) => (Half)float.MaxMagnitude((float)x, (float)y);

    public static Half MinMagnitude(Half x, Half y) => (Half)float.MinMagnitude((float)x, (float)y);

    public static Half MaxMagnitudeNumber(Half x, Half y) => (Half)float.MaxMagnitudeNumber((float)x, (float)y);

    public static Half MinMagnitudeNumber(Half x, Half y) => (Half)float.MinMagnitudeNumber((float)x, (float)y);

    public static bool IsEvenInteger(Half value) => float.IsEvenInteger((float)value);

    public static bool IsOddInteger(Half value) => float.IsOddInteger((float)value);

    public static bool IsRealNumber(Half value) => float.IsRealNumber((float)value);

    public static bool IsPow2(Half value) => float.IsPow2((float)value);

    public static bool IsNormal(Half value) => IsFinite(value) && (value._bits & InfinityBits) != 0;

    public static bool IsSubnormal(Half value) => value != Zero && (value._bits & InfinityBits) == 0;

    public static Half CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Half>(value, Narrowing.Checked);

    public static Half CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Half>(value, Narrowing.Saturating);

    public static Half CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Half>(value, Narrowing.Truncating);

    static Half IAdditiveIdentity<Half, Half>.AdditiveIdentity => Zero;

    static Half IBitwiseOperators<Half, Half, Half>.operator &(Half left, Half right) =>
        new Half(left._bits & right._bits);

    static Half IBitwiseOperators<Half, Half, Half>.operator |(Half left, Half right) =>
        new Half(left._bits | right._bits);

    static Half IBitwiseOperators<Half, Half, Half>.operator ^(Half left, Half right) =>
        new Half(left._bits ^ right._bits);

    static Half IBitwiseOperators<Half, Half, Half>.operator ~(Half value) => new Half(~value._bits);
}
