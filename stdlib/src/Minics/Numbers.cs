using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Natives that turn numbers into text and back. A format that is not valid gives null. Null symbols are those
/// of the user's culture, which the natives look up, and empty ones are the invariant culture's.
/// </summary>
internal static class Numbers
{
    /// <summary>Whether the point and the signs are known to be the invariant culture's.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsPlain(string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatInteger(long bits, int size, bool signed, string format, string symbols);

    /// <summary>Formats an integer of any size, given as decimal digits after an optional minus.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatDigits(string digits, string format, string symbols);

    /// <summary>
    /// Gives an integer of any size as decimal digits after an optional minus, or null if the text is malformed.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string ParseDigits(ref char text, int length, NumberStyles style, string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatDouble(double value, string format, string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ParseDouble(ref char text, int length, NumberStyles style, string symbols, out double result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatSingle(float value, string format, string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ParseSingle(ref char text, int length, NumberStyles style, string symbols, out float result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ParseStatus ParseInteger(
        ref char text, int length, NumberStyles style, string symbols, int size, bool signed, out long bits);

    public static string Symbols(IFormatProvider provider) =>
        provider == null ? CultureInfo.CurrentSymbols : NumberFormatInfo.GetInstance(provider).Symbols;
}
