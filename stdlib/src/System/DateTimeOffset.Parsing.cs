using System.Globalization;
using Minics;

namespace System;

public readonly partial struct DateTimeOffset
{
    public static DateTimeOffset Parse(string input) => Read(input, null, null, default, true).Value;

    public static DateTimeOffset Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Read(s.ToString(), null, provider, default, true).Value;

    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider) =>
        Read(input, null, formatProvider, default, true).Value;

    public static DateTimeOffset Parse(
        ReadOnlySpan<char> input, IFormatProvider formatProvider = null, DateTimeStyles styles = DateTimeStyles.None) =>
            Read(input.ToString(), null, formatProvider, styles, true).Value;

    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider, DateTimeStyles styles) =>
        Read(input, null, formatProvider, styles, true).Value;

    public static DateTimeOffset ParseExact(string input, string format, IFormatProvider formatProvider) =>
        Read(input, [format], formatProvider, default, true).Value;

    public static DateTimeOffset ParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider,
        DateTimeStyles styles = DateTimeStyles.None) =>
            Read(input.ToString(), [format.ToString()], formatProvider, styles, true).Value;

    public static DateTimeOffset ParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider,
        DateTimeStyles styles = DateTimeStyles.None) => Read(input.ToString(), formats, formatProvider, styles, true).Value;

    public static DateTimeOffset ParseExact(
        string input, string format, IFormatProvider formatProvider, DateTimeStyles styles) =>
            Read(input, [format], formatProvider, styles, true).Value;

    public static DateTimeOffset ParseExact(
        string input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles) =>
            Read(input, formats, formatProvider, styles, true).Value;

    public static bool TryParse(ReadOnlySpan<char> input, out DateTimeOffset result) =>
        TryRead(input.ToString(), null, null, default, out result);

    public static bool TryParse(string input, out DateTimeOffset result) => TryRead(input, null, null, default, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out DateTimeOffset result) =>
        TryRead(s.ToString(), null, provider, default, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateTimeOffset result) =>
        TryRead(s, null, provider, default, out result);

    public static bool TryParse(
        ReadOnlySpan<char> input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
            TryRead(input.ToString(), null, formatProvider, styles, out result);

    public static bool TryParse(
        string input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
            TryRead(input, null, formatProvider, styles, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) => TryRead(input.ToString(), [format.ToString()], formatProvider, styles, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) => TryRead(input.ToString(), formats, formatProvider, styles, out result);

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
            TryRead(input, [format], formatProvider, styles, out result);

    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
            TryRead(input, formats, formatProvider, styles, out result);

    private static DateTimeOffset? Read(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles styles, bool mustSucceed) =>
        DateParser.Read(s, formats, provider, styles, nameof(DateTime), mustSucceed)?.ToDateTimeOffset(styles);

    private static bool TryRead(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles styles, out DateTimeOffset result)
    {
        DateTimeOffset? parsed = Read(s, formats, provider, styles, false);
        result = parsed.GetValueOrDefault();
        return parsed.HasValue;
    }
}
