using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for decimal. An operation leaves its result in its first operand, and gives false on overflow.</summary>
internal static class Decimals
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Add(ref decimal left, ref decimal right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Multiply(ref decimal left, ref decimal right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Divide(ref decimal left, ref decimal right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Remainder(ref decimal left, ref decimal right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Compare(ref decimal left, ref decimal right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Hash(ref decimal value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double ToDouble(ref decimal value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool FromDouble(double value, int digits, out decimal result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ParseStatus Parse(ref char text, int length, NumberStyles style, string symbols, out decimal result);
}
