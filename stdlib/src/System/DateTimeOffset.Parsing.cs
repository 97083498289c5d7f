using System.Globalization;
using Minics.Dates;

namespace System;

public readonly partial struct DateTimeOffset
{
    private const DateTarget Target = DateTarget.DateTimeOffset;

    public static DateTimeOffset Parse(string input) => Parse(input, null, DateTimeStyles.None);

    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider) =>
        Parse(input, formatProvider, DateTimeStyles.None);

    public static DateTimeOffset Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, provider, DateTimeStyles.None);

    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider, DateTimeStyles styles)
    {
        DateParser.Check(styles, Target, nameof(styles));
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return Parse(input.AsSpan(), formatProvider, styles);
    }

    public static DateTimeOffset Parse(
        ReadOnlySpan<char> input, IFormatProvider formatProvider = null, DateTimeStyles styles = DateTimeStyles.None)
    {
        DateParser.Check(styles, Target, nameof(styles));
        return From(DateParser.Parse(input, formatProvider, styles, Target).OrThrow(input, Target));
    }

    public static DateTimeOffset ParseExact(string input, string format, IFormatProvider formatProvider) =>
        ParseExact(input, format, formatProvider, DateTimeStyles.None);

    public static DateTimeOffset ParseExact(
        string input, string format, IFormatProvider formatProvider, DateTimeStyles styles)
    {
        DateParser.Check(styles, Target, nameof(styles));
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        ArgumentNullException.ThrowIfNull(format, nameof(format));
        return ParseExact(input.AsSpan(), format.AsSpan(), formatProvider, styles);
    }

    public static DateTimeOffset ParseExact(
        string input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles)
    {
        DateParser.Check(styles, Target, nameof(styles));
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return ParseExact(input.AsSpan(), formats, formatProvider, styles);
    }

    public static DateTimeOffset ParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider,
        DateTimeStyles styles = DateTimeStyles.None)
    {
        DateParser.Check(styles, Target, nameof(styles));
        return From(DateParser.ParseExact(input, format, formatProvider, styles, Target).OrThrow(input, Target));
    }

    public static DateTimeOffset ParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider,
        DateTimeStyles styles = DateTimeStyles.None)
    {
        DateParser.Check(styles, Target, nameof(styles));
        DateParser.Check(formats);
        return From(DateParser.ParseExact(input, formats, formatProvider, styles, Target).OrThrow(input, Target));
    }

    public static bool TryParse(string input, out DateTimeOffset result) =>
        TryParse(input, null, DateTimeStyles.None, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateTimeOffset result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> input, out DateTimeOffset result) =>
        TryParse(input, null, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out DateTimeOffset result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(
        string input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
        TryParse(input.AsSpan(), formatProvider, styles, out result);

    public static bool TryParse(
        ReadOnlySpan<char> input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result)
    {
        DateParser.Check(styles, Target, nameof(styles));
        return Try(DateParser.Parse(input, formatProvider, styles, Target), out result);
    }

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParseExact(input.AsSpan(), format.AsSpan(), formatProvider, styles, out result);

    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParseExact(input.AsSpan(), input == null ? [] : formats, formatProvider, styles, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result)
    {
        DateParser.Check(styles, Target, nameof(styles));
        return Try(DateParser.ParseExact(input, format, formatProvider, styles, Target), out result);
    }

    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result)
    {
        DateParser.Check(styles, Target, nameof(styles));
        return Try(DateParser.ParseExact(input, formats, formatProvider, styles, Target), out result);
    }

    private static DateTimeOffset From(ParsedDate parsed) =>
        new DateTimeOffset(parsed.Value.Ticks, new TimeSpan(parsed.OffsetMinutes * TimeSpan.TicksPerMinute));

    private static bool Try(ParsedDate parsed, out DateTimeOffset result)
    {
        result = From(parsed);
        return parsed.Succeeded;
    }
}
