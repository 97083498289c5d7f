using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Natives for the magnitudes of integers of any size, held as 64-bit limbs, least significant first. An operand has no
/// leading zero limb. A result is written over zeros, and one that is not wanted is empty. A bool says whether there was
/// room to work in. Where the result's length cannot be foretold, the native keeps it for Take, and gives that length or
/// one of the constants.
/// </summary>
internal static class BigIntegers
{
    public const int TooLarge = -1;
    public const int NoRoom = -2;
    public const int Malformed = -3;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Add(ref ulong sum, int length, ref ulong longer, int longerLength, ref ulong shorter, int shorterLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Subtract(
        ref ulong difference, int length, ref ulong larger, int largerLength, ref ulong smaller, int smallerLength);

    /// <summary>By fewer than 64 bits.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ShiftLeft(ref ulong result, int length, ref ulong value, int valueLength, int bits);

    /// <summary>By fewer than 64 bits.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ShiftRight(ref ulong result, int length, ref ulong value, int valueLength, int bits);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Multiply(
        ref ulong product, int length, ref ulong longer, int longerLength, ref ulong shorter, int shorterLength);

    /// <summary>Gives the remainder.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ulong DivideByLimb(ref ulong quotient, int length, ref ulong dividend, int dividendLength, ulong divisor);

    /// <summary>The dividend is no shorter than the divisor.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Divide(
        ref ulong quotient, int quotientLength, ref ulong remainder, int remainderLength,
        ref ulong dividend, int dividendLength, ref ulong divisor, int divisorLength);

    /// <summary>The greatest common divisor.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ulong LimbDivisor(ulong left, ulong right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool GreatestCommonDivisor(
        ref ulong result, int length, ref ulong larger, int largerLength, ref ulong smaller, int smallerLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Power(ref ulong magnitude, int length, int exponent);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ModularPower(
        ref ulong magnitude, int length, ref ulong exponent, int exponentLength, ref ulong modulus, int modulusLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Parse(ref char text, int length, NumberStyles style, string symbols);

    /// <summary>Gives whether the result is negative.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Take(ref ulong destination, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Format(ref ulong magnitude, int length, bool isNegative, string format, string symbols);

    /// <summary>Leaves the quotient in the dividend.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Divide128(ref UInt128 dividend, ref UInt128 divisor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ulong Remainder128(ulong high, ulong low, ulong divisor);
}
