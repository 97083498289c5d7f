using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for decimal. An operand travels as its two words. An operation gives false on overflow.</summary>
internal static class Decimals
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Add(ulong upper, ulong low, ulong otherUpper, ulong otherLow, out decimal result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Multiply(ulong upper, ulong low, ulong otherUpper, ulong otherLow, out decimal result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Divide(ulong upper, ulong low, ulong otherUpper, ulong otherLow, out decimal result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Remainder(ulong upper, ulong low, ulong otherUpper, ulong otherLow, out decimal result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Compare(ulong upper, ulong low, ulong otherUpper, ulong otherLow);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Hash(ulong upper, ulong low);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ParseStatus Parse(ref char text, int length, NumberStyles style, string symbols, out decimal result);
}
