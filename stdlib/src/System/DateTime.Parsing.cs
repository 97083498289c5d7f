using System.Globalization;
using Minics.Dates;

namespace System;

public readonly partial struct DateTime
{
    private const DateTarget Target = DateTarget.DateTime;

    public static DateTime Parse(string s) => Parse(s, null, DateTimeStyles.None);

    public static DateTime Parse(string s, IFormatProvider provider) => Parse(s, provider, DateTimeStyles.None);

    public static DateTime Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, provider, DateTimeStyles.None);

    public static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles)
    {
        DateParser.Check(styles, Target, nameof(styles));
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        return Parse(s.AsSpan(), provider, styles);
    }

    public static DateTime Parse(
        ReadOnlySpan<char> s, IFormatProvider provider = null, DateTimeStyles styles = DateTimeStyles.None)
    {
        DateParser.Check(styles, Target, nameof(styles));
        return From(DateParser.Parse(s, provider, styles, Target).OrThrow(s, Target));
    }

    public static DateTime ParseExact(string s, string format, IFormatProvider provider) =>
        ParseExact(s, format, provider, DateTimeStyles.None);

    public static DateTime ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style)
    {
        DateParser.Check(style, Target, nameof(style));
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        ArgumentNullException.ThrowIfNull(format, nameof(format));
        return ParseExact(s.AsSpan(), format.AsSpan(), provider, style);
    }

    public static DateTime ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style)
    {
        DateParser.Check(style, Target, nameof(style));
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        return ParseExact(s.AsSpan(), formats, provider, style);
    }

    public static DateTime ParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider,
        DateTimeStyles style = DateTimeStyles.None)
    {
        DateParser.Check(style, Target, nameof(style));
        return From(DateParser.ParseExact(s, format, provider, style, Target).OrThrow(s, Target));
    }

    public static DateTime ParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None)
    {
        DateParser.Check(style, Target, nameof(style));
        DateParser.Check(formats);
        return From(DateParser.ParseExact(s, formats, provider, style, Target).OrThrow(s, Target));
    }

    public static bool TryParse(string s, out DateTime result) => TryParse(s, null, DateTimeStyles.None, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateTime result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out DateTime result) =>
        TryParse(s, null, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out DateTime result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
        TryParse(s.AsSpan(), provider, styles, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, IFormatProvider provider, DateTimeStyles styles, out DateTime result)
    {
        DateParser.Check(styles, Target, nameof(styles));
        return Try(DateParser.Parse(s, provider, styles, Target), out result);
    }

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryParseExact(s.AsSpan(), format.AsSpan(), provider, style, out result);

    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryParseExact(s.AsSpan(), s == null ? [] : formats, provider, style, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles style,
        out DateTime result)
    {
        DateParser.Check(style, Target, nameof(style));
        return Try(DateParser.ParseExact(s, format, provider, style, Target), out result);
    }

    public static bool TryParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result)
    {
        DateParser.Check(style, Target, nameof(style));
        return Try(DateParser.ParseExact(s, formats, provider, style, Target), out result);
    }

    private static DateTime From(ParsedDate parsed) => parsed.Value;

    private static bool Try(ParsedDate parsed, out DateTime result)
    {
        result = From(parsed);
        return parsed.Succeeded;
    }
}
