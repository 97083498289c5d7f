using System.Globalization;
using Minics.Dates;

namespace System;

public readonly partial struct TimeSpan
{
    public static TimeSpan Parse(string s) => Parse(s, null);

    public static TimeSpan Parse(string input, IFormatProvider formatProvider)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return Parse(input.AsSpan(), formatProvider);
    }

    public static TimeSpan Parse(ReadOnlySpan<char> input, IFormatProvider formatProvider = null) =>
        DurationParser.Parse(input, formatProvider).OrThrow(input);

    public static TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider) =>
        ParseExact(input, format, formatProvider, TimeSpanStyles.None);

    public static TimeSpan ParseExact(
        string input, string format, IFormatProvider formatProvider, TimeSpanStyles styles)
    {
        Check(styles);
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        ArgumentNullException.ThrowIfNull(format, nameof(format));
        return ParseExact(input.AsSpan(), format, formatProvider, styles);
    }

    public static TimeSpan ParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider,
        TimeSpanStyles styles = TimeSpanStyles.None)
    {
        Check(styles);
        return DurationParser.ParseExact(input, format, formatProvider, styles).OrThrow(input);
    }

    public static TimeSpan ParseExact(string input, string[] formats, IFormatProvider formatProvider) =>
        ParseExact(input, formats, formatProvider, TimeSpanStyles.None);

    public static TimeSpan ParseExact(
        string input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles)
    {
        Check(styles);
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return ParseExact(input.AsSpan(), formats, formatProvider, styles);
    }

    public static TimeSpan ParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider,
        TimeSpanStyles styles = TimeSpanStyles.None)
    {
        Check(styles);
        ArgumentNullException.ThrowIfNull(formats, nameof(formats));
        return DurationParser.ParseExact(input, formats, formatProvider, styles).OrThrow(input);
    }

    public static bool TryParse(string s, out TimeSpan result) => TryParse(s, null, out result);

    public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
        DurationParser.Parse(input, formatProvider).TryGet(out result);

    public static bool TryParse(ReadOnlySpan<char> s, out TimeSpan result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> input, IFormatProvider formatProvider, out TimeSpan result) =>
        DurationParser.Parse(input, formatProvider).TryGet(out result);

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, format, formatProvider, TimeSpanStyles.None, out result);

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result) =>
        TryParseExact(input.AsSpan(), format, formatProvider, styles, out result);

    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, formats, formatProvider, TimeSpanStyles.None, out result);

    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result) =>
        TryParseExact(input.AsSpan(), formats, formatProvider, styles, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, format, formatProvider, TimeSpanStyles.None, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, TimeSpanStyles styles,
        out TimeSpan result)
    {
        Check(styles);
        return DurationParser.ParseExact(input, format, formatProvider, styles).TryGet(out result);
    }

    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, formats, formatProvider, TimeSpanStyles.None, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles,
        out TimeSpan result)
    {
        Check(styles);
        return DurationParser.ParseExact(input, formats, formatProvider, styles).TryGet(out result);
    }

    private static void Check(TimeSpanStyles styles)
    {
        if (styles is not (TimeSpanStyles.None or TimeSpanStyles.AssumeNegative))
            throw new ArgumentException("An undefined TimeSpanStyles value is being used.", nameof(styles));
    }
}
