using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Natives for integers of any size, held as 32-bit words of two's complement, least significant first. An
/// operation keeps its result for Take, and gives its length in words, or one of the constants.
/// </summary>
internal static class BigIntegers
{
    public const int TooLarge = -1;
    public const int NoRoom = -2;
    public const int Malformed = -3;

    /// <summary>Applies one of the operators * / % &amp; | ^, or g for the greatest common divisor.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Apply(char operation, ref uint left, int leftLength, ref uint right, int rightLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Shift(ref uint words, int length, long left);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Power(ref uint words, int length, int exponent);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ModularPower(
        ref uint words, int length, ref uint exponent, int exponentLength, ref uint modulus, int modulusLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Parse(ref char text, int length, NumberStyles style, string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Take(ref uint destination, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Format(ref uint words, int length, string format, string symbols);

    /// <summary>Leaves the quotient in the dividend.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Divide128(ref UInt128 dividend, ref UInt128 divisor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ulong Remainder128(ulong high, ulong low, ulong divisor);
}
