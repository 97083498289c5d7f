using System.Runtime.CompilerServices;

namespace System;

/// <summary>The extern methods are expanded by the JIT or are natives.</summary>
public static class MathF
{
    public const float E = 2.7182818284590452354f;
    public const float PI = 3.14159265358979323846f;
    public const float Tau = 6.283185307179586476925f;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Sin(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Cos(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Tan(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Asin(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Acos(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Atan(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Sinh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Cosh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Tanh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Asinh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Acosh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Atanh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Exp(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Log(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Log2(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Log10(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Cbrt(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Sqrt(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Floor(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Ceiling(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Truncate(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Round(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Abs(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Pow(float x, float y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Atan2(float y, float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float CopySign(float x, float y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float FusedMultiplyAdd(float x, float y, float z);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float IEEERemainder(float x, float y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float BitIncrement(float x);

    public static float ScaleB(float x, int n) => (float)Math.ScaleB(x, n);

    public static int ILogB(float x) => Math.ILogB(x);

    public static float BitDecrement(float x) => -BitIncrement(-x);

    public static (float Sin, float Cos) SinCos(float x) => new ValueTuple<float, float>(Sin(x), Cos(x));

    public static float Log(float x, float y) =>
        y == 1 || (x != 1 && (y == 0 || y == float.PositiveInfinity)) ? float.NaN : Log(x) / Log(y);

    public static float MaxMagnitude(float x, float y) => Abs(x) > Abs(y) ? x : Abs(x) < Abs(y) ? y : Max(x, y);

    public static float MinMagnitude(float x, float y) => Abs(x) < Abs(y) ? x : Abs(x) > Abs(y) ? y : Min(x, y);

    public static float Round(float x, int digits) => Round(x, digits, MidpointRounding.ToEven);

    public static float Round(float x, MidpointRounding mode)
    {
        switch (mode)
        {
            case MidpointRounding.ToEven:
                return Round(x);
            case MidpointRounding.AwayFromZero:
                return Truncate(x + CopySign(0.49999997f, x));
            case MidpointRounding.ToZero:
                return Truncate(x);
            case MidpointRounding.ToNegativeInfinity:
                return Floor(x);
            case MidpointRounding.ToPositiveInfinity:
                return Ceiling(x);
            default:
                throw new ArgumentException(
                    "The value '" + mode + "' is not valid for this usage of the type MidpointRounding.", nameof(mode));
        }
    }

    public static float Round(float x, int digits, MidpointRounding mode)
    {
        if ((uint)digits > 6)
            throw new ArgumentOutOfRangeException(nameof(digits), "Rounding digits must be between 0 and 6, inclusive.");
        if (!(Abs(x) < 1e8f))
            return x;
        float scale = (int)Math.PowerOfTen(digits);
        return Round(x * scale, mode) / scale;
    }

    public static float Min(float x, float y) => Math.Min(x, y);

    public static float Max(float x, float y) => Math.Max(x, y);

    public static int Sign(float x) => Math.Sign(x);
}
