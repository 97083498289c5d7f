using System.Runtime.CompilerServices;
using Minics;

namespace System;

/// <summary>The extern methods are expanded by the JIT or are natives.</summary>
public static class Math
{
    public const double E = 2.7182818284590452354;
    public const double PI = 3.14159265358979323846;
    public const double Tau = 6.283185307179586476925;

    private const int ExponentBias = 1023;
    private const int FractionBits = 52;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Sin(double a);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Cos(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Tan(double a);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Asin(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Acos(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Atan(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Sinh(double value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Cosh(double value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Tanh(double value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Asinh(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Acosh(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Atanh(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Exp(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Log(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Log2(double x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Log10(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Cbrt(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Sqrt(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Floor(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Ceiling(double a);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Truncate(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Round(double a);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Abs(double value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Pow(double x, double y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Atan2(double y, double x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double CopySign(double x, double y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double FusedMultiplyAdd(double x, double y, double z);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double IEEERemainder(double x, double y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double BitIncrement(double x);

    public static double ScaleB(double x, int n) =>
        n is > -ExponentBias and <= ExponentBias
            ? x * BitConverter.Int64BitsToDouble((long)(n + ExponentBias) << FractionBits)
            : ScaleFar(x, n);

    public static int ILogB(double x)
    {
        long bits = BitConverter.DoubleToInt64Bits(x) & long.MaxValue;
        int biased = (int)(bits >> FractionBits);
        if (biased == 0)
            return bits == 0 ? int.MinValue : Numerics.BitOperations.Log2((ulong)bits) + 1 - ExponentBias - FractionBits;
        return biased > 2 * ExponentBias ? int.MaxValue : biased - ExponentBias;
    }

    public static double BitDecrement(double x) => -BitIncrement(-x);

    public static (double Sin, double Cos) SinCos(double x) => (SinAndCos(x, out double cosine), cosine);

    public static double Log(double a, double newBase) =>
        newBase == 1 || (a != 1 && (newBase == 0 || newBase == double.PositiveInfinity)) ? double.NaN : Log(a) / Log(newBase);

    public static double MaxMagnitude(double x, double y) => Abs(x) > Abs(y) ? x : Abs(x) < Abs(y) ? y : Max(x, y);

    public static double MinMagnitude(double x, double y) => Abs(x) < Abs(y) ? x : Abs(x) > Abs(y) ? y : Min(x, y);

    public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);

    public static double Round(double value, MidpointRounding mode)
    {
        switch (mode)
        {
            case MidpointRounding.ToEven:
                return Round(value);
            case MidpointRounding.AwayFromZero:
                return Truncate(value + CopySign(0.49999999999999994, value));
            case MidpointRounding.ToZero:
                return Truncate(value);
            case MidpointRounding.ToNegativeInfinity:
                return Floor(value);
            case MidpointRounding.ToPositiveInfinity:
                return Ceiling(value);
            default:
                throw Numbers.BadRounding(mode);
        }
    }

    public static double Round(double value, int digits, MidpointRounding mode)
    {
        if ((uint)digits > 15)
            throw new ArgumentOutOfRangeException(nameof(digits), "Rounding digits must be between 0 and 15, inclusive.");
        if (!(Abs(value) < 1e16))
            return value;
        double scale = PowerOfTen(digits);
        return Round(value * scale, mode) / scale;
    }

    /// <summary>For an exponent from 0 to 15. A constant one gives a constant.</summary>
    internal static long PowerOfTen(int exponent) =>
        (1 + (exponent & 1) * 9L) *
        (1 + (exponent >> 1 & 1) * 99L) *
        (1 + (exponent >> 2 & 1) * 9_999L) *
        (1 + (exponent >> 3) * 99_999_999L);

    public static float Abs(float value) => MathF.Abs(value);

    public static sbyte Max(sbyte val1, sbyte val2) => val1 >= val2 ? val1 : val2;

    public static sbyte Min(sbyte val1, sbyte val2) => val1 <= val2 ? val1 : val2;

    public static sbyte Clamp(sbyte value, sbyte min, sbyte max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static sbyte Abs(sbyte value)
    {
        if (value == sbyte.MinValue)
            Throw.NegatedMinimum();
        return value < 0 ? (sbyte)-value : value;
    }

    public static int Sign(sbyte value) => (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);

    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) =>
        new ValueTuple<sbyte, sbyte>((sbyte)(left / right), (sbyte)(left % right));

    public static byte Max(byte val1, byte val2) => val1 >= val2 ? val1 : val2;

    public static byte Min(byte val1, byte val2) => val1 <= val2 ? val1 : val2;

    public static byte Clamp(byte value, byte min, byte max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) =>
        new ValueTuple<byte, byte>((byte)(left / right), (byte)(left % right));

    public static short Max(short val1, short val2) => val1 >= val2 ? val1 : val2;

    public static short Min(short val1, short val2) => val1 <= val2 ? val1 : val2;

    public static short Clamp(short value, short min, short max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static short Abs(short value)
    {
        if (value == short.MinValue)
            Throw.NegatedMinimum();
        return value < 0 ? (short)-value : value;
    }

    public static int Sign(short value) => (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);

    public static (short Quotient, short Remainder) DivRem(short left, short right) =>
        new ValueTuple<short, short>((short)(left / right), (short)(left % right));

    public static ushort Max(ushort val1, ushort val2) => val1 >= val2 ? val1 : val2;

    public static ushort Min(ushort val1, ushort val2) => val1 <= val2 ? val1 : val2;

    public static ushort Clamp(ushort value, ushort min, ushort max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) =>
        new ValueTuple<ushort, ushort>((ushort)(left / right), (ushort)(left % right));

    public static int Max(int val1, int val2) => val1 >= val2 ? val1 : val2;

    public static int Min(int val1, int val2) => val1 <= val2 ? val1 : val2;

    public static int Clamp(int value, int min, int max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static int Abs(int value)
    {
        if (value == int.MinValue)
            Throw.NegatedMinimum();
        return value < 0 ? -value : value;
    }

    public static int Sign(int value) => (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);

    public static (int Quotient, int Remainder) DivRem(int left, int right) =>
        new ValueTuple<int, int>(left / right, left % right);

    public static uint Max(uint val1, uint val2) => val1 >= val2 ? val1 : val2;

    public static uint Min(uint val1, uint val2) => val1 <= val2 ? val1 : val2;

    public static uint Clamp(uint value, uint min, uint max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) =>
        new ValueTuple<uint, uint>(left / right, left % right);

    public static long Max(long val1, long val2) => val1 >= val2 ? val1 : val2;

    public static long Min(long val1, long val2) => val1 <= val2 ? val1 : val2;

    public static long Clamp(long value, long min, long max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static long Abs(long value)
    {
        if (value == long.MinValue)
            Throw.NegatedMinimum();
        return value < 0 ? -value : value;
    }

    public static int Sign(long value) => (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);

    public static (long Quotient, long Remainder) DivRem(long left, long right) =>
        new ValueTuple<long, long>(left / right, left % right);

    public static ulong Max(ulong val1, ulong val2) => val1 >= val2 ? val1 : val2;

    public static ulong Min(ulong val1, ulong val2) => val1 <= val2 ? val1 : val2;

    public static ulong Clamp(ulong value, ulong min, ulong max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) =>
        new ValueTuple<ulong, ulong>(left / right, left % right);

    public static nint Max(nint val1, nint val2) => val1 >= val2 ? val1 : val2;

    public static nint Min(nint val1, nint val2) => val1 <= val2 ? val1 : val2;

    public static nint Clamp(nint value, nint min, nint max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static nint Abs(nint value)
    {
        if (value == nint.MinValue)
            Throw.NegatedMinimum();
        return value < 0 ? -value : value;
    }

    public static int Sign(nint value) => (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);

    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) =>
        new ValueTuple<nint, nint>(left / right, left % right);

    public static nuint Max(nuint val1, nuint val2) => val1 >= val2 ? val1 : val2;

    public static nuint Min(nuint val1, nuint val2) => val1 <= val2 ? val1 : val2;

    public static nuint Clamp(nuint value, nuint min, nuint max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static (nuint Quotient, nuint Remainder) DivRem(nuint left, nuint right) =>
        new ValueTuple<nuint, nuint>(left / right, left % right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Max(float val1, float val2);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Min(float val1, float val2);

    public static int Sign(float value) =>
        value > 0
            ? 1
            : value < 0
            ? -1
            : value == 0
            ? 0
            : throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");

    public static float Clamp(float value, float min, float max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Max(double val1, double val2);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Min(double val1, double val2);

    public static int Sign(double value) =>
        value > 0
            ? 1
            : value < 0
            ? -1
            : value == 0
            ? 0
            : throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");

    public static double Clamp(double value, double min, double max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static decimal Max(decimal val1, decimal val2) => val1 >= val2 ? val1 : val2;

    public static decimal Min(decimal val1, decimal val2) => val1 < val2 ? val1 : val2;

    public static decimal Clamp(decimal value, decimal min, decimal max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static int DivRem(int a, int b, out int result)
    {
        result = a % b;
        return a / b;
    }

    public static long DivRem(long a, long b, out long result)
    {
        result = a % b;
        return a / b;
    }

    public static long BigMul(int a, int b) => (long)a * b;

    public static ulong BigMul(uint a, uint b) => (ulong)a * b;

    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = a * b;
        return Intrinsics.MultiplyHigh(a, b);
    }

    public static long BigMul(long a, long b, out long low)
    {
        low = a * b;
        return (long)Intrinsics.MultiplyHigh((ulong)a, (ulong)b) - ((a >> 63) & b) - ((b >> 63) & a);
    }

    public static decimal Abs(decimal value) => decimal.Abs(value);

    public static int Sign(decimal value) => decimal.Sign(value);

    public static decimal Floor(decimal d) => decimal.Floor(d);

    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);

    public static decimal Truncate(decimal d) => decimal.Truncate(d);

    public static decimal Round(decimal d) => decimal.Round(d);

    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);

    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);

    public static Int128 BigMul(long a, long b) => (Int128)a * b;

    public static UInt128 BigMul(ulong a, ulong b) => (UInt128)a * b;

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern double ScaleFar(double x, int n);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern double SinAndCos(double x, out double cosine);
}
