using System.Globalization;
using System.Linq;
using Minics;

namespace System;

public readonly partial struct TimeOnly
{
    public static TimeOnly Parse(string s) => Read(s, null, null, default, true).Value;

    public static TimeOnly Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Read(s.ToString(), null, provider, default, true).Value;

    public static TimeOnly Parse(string s, IFormatProvider provider) => Read(s, null, provider, default, true).Value;

    public static TimeOnly Parse(
        ReadOnlySpan<char> s, IFormatProvider provider = null, DateTimeStyles style = DateTimeStyles.None) =>
            Read(s.ToString(), null, provider, style, true).Value;

    public static TimeOnly Parse(string s, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        Read(s, null, provider, style, true).Value;

    public static TimeOnly ParseExact(ReadOnlySpan<char> s, string[] formats) =>
        Read(s.ToString(), formats, null, default, true).Value;

    public static TimeOnly ParseExact(string s, string format) => Read(s, [format], null, default, true).Value;

    public static TimeOnly ParseExact(string s, string[] formats) => Read(s, formats, null, default, true).Value;

    public static TimeOnly ParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider = null,
        DateTimeStyles style = DateTimeStyles.None) => Read(s.ToString(), [format.ToString()], provider, style, true).Value;

    public static TimeOnly ParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
            Read(s.ToString(), formats, provider, style, true).Value;

    public static TimeOnly ParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
            Read(s, [format], provider, style, true).Value;

    public static TimeOnly ParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
            Read(s, formats, provider, style, true).Value;

    public static bool TryParse(ReadOnlySpan<char> s, out TimeOnly result) =>
        TryRead(s.ToString(), null, null, default, out result);

    public static bool TryParse(string s, out TimeOnly result) => TryRead(s, null, null, default, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out TimeOnly result) =>
        TryRead(s.ToString(), null, provider, default, out result);

    public static bool TryParse(string s, IFormatProvider provider, out TimeOnly result) =>
        TryRead(s, null, provider, default, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryRead(s.ToString(), null, provider, style, out result);

    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryRead(s, null, provider, style, out result);

    public static bool TryParseExact(ReadOnlySpan<char> s, ReadOnlySpan<char> format, out TimeOnly result) =>
        TryRead(s.ToString(), [format.ToString()], null, default, out result);

    public static bool TryParseExact(ReadOnlySpan<char> s, string[] formats, out TimeOnly result) =>
        TryRead(s.ToString(), formats, null, default, out result);

    public static bool TryParseExact(string s, string format, out TimeOnly result) =>
        TryRead(s, [format], null, default, out result);

    public static bool TryParseExact(string s, string[] formats, out TimeOnly result) =>
        TryRead(s, formats, null, default, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
            TryRead(s.ToString(), [format.ToString()], provider, style, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
            TryRead(s.ToString(), formats, provider, style, out result);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
            TryRead(s, [format], provider, style, out result);

    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
            TryRead(s, formats, provider, style, out result);

    private static TimeOnly? Read(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles styles, bool mustSucceed) =>
        DateParser.Read(s, formats?.Select(Custom).ToArray(), provider, styles, nameof(TimeOnly), mustSucceed) is { } parser
            ? FromDateTime(parser.Clock)
            : null;

    private static bool TryRead(string s, string[] formats, IFormatProvider provider, DateTimeStyles styles, out TimeOnly result)
    {
        TimeOnly? parsed = Read(s, formats, provider, styles, false);
        result = parsed.GetValueOrDefault();
        return parsed.HasValue;
    }
}
