using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Natives that turn numbers into text and back. Null symbols are those of the user's culture, which the natives
/// look up, and empty ones are the invariant culture's.
/// </summary>
internal static class Numbers
{
    /// <summary>Whether the point and the signs are known to be the invariant culture's.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsPlain(string symbols);

    /// <summary>Null if it fails.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Format(NumberKind kind, long low, long high, string format, string symbols);

    /// <summary>Gives the length of the text, which is written only if it fits, or -1 if it fails.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Write(
        NumberKind kind, long low, long high, string symbols, ref char format, int formatLength, ref char destination,
        int capacity);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ParseStatus ParseWide(
        ref char text, int length, NumberStyles style, string symbols, bool signed, out UInt128 bits);

    /// <summary>Gives a double that rounds to the right Half.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ParseHalf(
        ref char text, int length, NumberStyles style, string symbols, out double result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ParseDouble(
        ref char text, int length, NumberStyles style, string symbols, out double result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool ParseSingle(
        ref char text, int length, NumberStyles style, string symbols, out float result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ParseStatus ParseInteger(
        ref char text, int length, NumberStyles style, string symbols, int size, bool signed, out long bits);

    public static string Symbols(IFormatProvider provider) =>
        provider == null ? CultureInfo.CurrentSymbols : NumberFormatInfo.GetInstance(provider).Symbols;

    public static string ToString(NumberKind kind, long low, long high, string format, IFormatProvider provider) =>
        Format(kind, low, high, format, Symbols(provider)) ?? throw Failure(format, kind < NumberKind.Decimal);

    public static bool TryFormat(
        NumberKind kind, long low, long high, Span<char> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        int length = Write(
            kind, low, high, Symbols(provider), ref format._reference, format.Length, ref destination._reference,
            destination.Length);
        if (length < 0)
            throw Failure(format, kind < NumberKind.Decimal);
        written = length <= destination.Length ? length : 0;
        return length <= destination.Length;
    }

    /// <summary>Why formatting failed.</summary>
    public static Exception Failure(ReadOnlySpan<char> format, bool isInteger) =>
        IsSpecifier(ref format._reference, format.Length, isInteger)
            ? new OutOfMemoryException()
            : Errors.BadSpecifier();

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
    private static extern bool IsSpecifier(ref char format, int length, bool isInteger);
}
