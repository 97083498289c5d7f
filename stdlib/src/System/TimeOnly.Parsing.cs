using System.Globalization;
using Minics.Dates;

namespace System;

public readonly partial struct TimeOnly
{
    private const DateTarget Target = DateTarget.TimeOnly;

    public static TimeOnly Parse(string s) => Parse(s, null, DateTimeStyles.None);

    public static TimeOnly Parse(string s, IFormatProvider provider) => Parse(s, provider, DateTimeStyles.None);

    public static TimeOnly Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, provider, DateTimeStyles.None);

    public static TimeOnly Parse(string s, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None)
    {
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        return Parse(s.AsSpan(), provider, style);
    }

    public static TimeOnly Parse(
        ReadOnlySpan<char> s, IFormatProvider provider = null, DateTimeStyles style = DateTimeStyles.None)
    {
        DateParser.Check(style, Target, nameof(style));
        return From(DateParser.Parse(s, provider, style, Target).OrThrow(s, Target));
    }

    public static TimeOnly ParseExact(string s, string format) => ParseExact(s, format, null, DateTimeStyles.None);

    public static TimeOnly ParseExact(string s, string[] formats) => ParseExact(s, formats, null, DateTimeStyles.None);

    public static TimeOnly ParseExact(ReadOnlySpan<char> s, string[] formats) =>
        ParseExact(s, formats, null, DateTimeStyles.None);

    public static TimeOnly ParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None)
    {
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        ArgumentNullException.ThrowIfNull(format, nameof(format));
        return ParseExact(s.AsSpan(), format.AsSpan(), provider, style);
    }

    public static TimeOnly ParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None)
    {
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        return ParseExact(s.AsSpan(), formats, provider, style);
    }

    public static TimeOnly ParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider = null,
        DateTimeStyles style = DateTimeStyles.None)
    {
        DateParser.Check(style, Target, nameof(style));
        return From(DateParser.ParseExact(s, format, provider, style, Target).OrThrow(s, Target));
    }

    public static TimeOnly ParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None)
    {
        DateParser.Check(formats == null ? DateParser.AllStyles : style, Target, nameof(style));
        return From(DateParser.ParseExact(s, formats, provider, style, Target).OrThrow(s, Target));
    }

    public static bool TryParse(string s, out TimeOnly result) => TryParse(s, null, DateTimeStyles.None, out result);

    public static bool TryParse(string s, IFormatProvider provider, out TimeOnly result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out TimeOnly result) =>
        TryParse(s, null, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out TimeOnly result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryParse(s.AsSpan(), provider, style, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        Try(DateParser.Parse(s, provider, style, Target), out result);

    public static bool TryParseExact(string s, string format, out TimeOnly result) =>
        TryParseExact(s, format, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(string s, string[] formats, out TimeOnly result) =>
        TryParseExact(s, formats, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(ReadOnlySpan<char> s, ReadOnlySpan<char> format, out TimeOnly result) =>
        TryParseExact(s, format, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(ReadOnlySpan<char> s, string[] formats, out TimeOnly result) =>
        TryParseExact(s, formats, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryParseExact(s.AsSpan(), format.AsSpan(), provider, style, out result);

    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryParseExact(s.AsSpan(), formats, provider, style, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles style,
        out TimeOnly result) =>
        Try(DateParser.ParseExact(s, format, provider, style, Target), out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        Try(DateParser.ParseExact(s, formats, provider, style, Target), out result);

    private static TimeOnly From(ParsedDate parsed) => FromDateTime(parsed.Value);

    private static bool Try(ParsedDate parsed, out TimeOnly result)
    {
        result = From(parsed);
        return parsed.Succeeded;
    }
}
