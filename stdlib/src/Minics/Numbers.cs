using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Natives that turn numbers into text and back. Formatting gives null if it fails. Null symbols are those
/// of the user's culture, which the natives look up, and empty ones are the invariant culture's.
/// </summary>
internal static class Numbers
{
    /// <summary>Whether the point and the signs are known to be the invariant culture's.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsPlain(string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatInteger(long bits, int size, bool signed, string format, string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatWide(ref UInt128 bits, bool signed, string format, string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ParseStatus ParseWide(
        ref char text, int length, NumberStyles style, string symbols, bool signed, out UInt128 bits);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatHalf(double value, string format, string symbols);

    /// <summary>Gives a double that rounds to the right Half.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ParseHalf(
        ref char text, int length, NumberStyles style, string symbols, out double result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatDouble(double value, string format, string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ParseDouble(
        ref char text, int length, NumberStyles style, string symbols, out double result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatSingle(float value, string format, string symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ParseSingle(
        ref char text, int length, NumberStyles style, string symbols, out float result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ParseStatus ParseInteger(
        ref char text, int length, NumberStyles style, string symbols, int size, bool signed, out long bits);

    public static string Symbols(IFormatProvider provider) =>
        provider == null ? CultureInfo.CurrentSymbols : NumberFormatInfo.GetInstance(provider).Symbols;

    /// <summary>Why formatting gave null.</summary>
    public static Exception Failure(string format, bool isInteger) =>
        IsSpecifier(format, isInteger) ? new OutOfMemoryException() : Errors.BadSpecifier();

    public static NumberStyles RealStyle(NumberStyles style)
    {
        if ((uint)style > (uint)NumberStyles.Any)
            RefuseStyle(
                style,
                "The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on floating point "
                + "data types.");
        return style;
    }

    /// <summary>From UTF-8, .NET lets a real number have the styles of an integer, and reads it as decimal.</summary>
    public static NumberStyles Utf8RealStyle(NumberStyles style) => IntegerStyle(style) & NumberStyles.Any;

    public static NumberStyles IntegerStyle(NumberStyles style)
    {
        if ((uint)style > (uint)NumberStyles.Any)
            CheckBitStyle(style);
        return style;
    }

    public static Exception BadRounding(MidpointRounding mode) =>
        new ArgumentException(
            "The value '" + mode + "' is not valid for this usage of the type MidpointRounding.", nameof(mode));

    private static void CheckBitStyle(NumberStyles style)
    {
        NumberStyles rest = style & ~(NumberStyles.AllowLeadingWhite | NumberStyles.AllowTrailingWhite);
        if (rest is not (NumberStyles.AllowHexSpecifier or NumberStyles.AllowBinarySpecifier))
            RefuseStyle(
                style,
                "With the AllowHexSpecifier or AllowBinarySpecifier bit set in the enum bit field, the only other "
                + "valid bits that can be combined into the enum value must be AllowLeadingWhite and "
                + "AllowTrailingWhite.");
    }

    private static void RefuseStyle(NumberStyles style, string reason)
    {
        const NumberStyles Defined =
            NumberStyles.Any | NumberStyles.AllowHexSpecifier | NumberStyles.AllowBinarySpecifier;
        throw new ArgumentException(
            (style & ~Defined) != 0 ? "An undefined NumberStyles value is being used." : reason, nameof(style));
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool IsSpecifier(string format, bool isInteger);
}
