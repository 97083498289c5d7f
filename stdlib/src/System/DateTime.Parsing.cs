using System.Globalization;
using Minics;

namespace System;

public readonly partial struct DateTime
{
    public static DateTime Parse(string s) => Read(s, null, null, default, true).Value;

    public static DateTime Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Read(s.ToString(), null, provider, default, true).Value;

    public static DateTime Parse(string s, IFormatProvider provider) => Read(s, null, provider, default, true).Value;

    public static DateTime Parse(
        ReadOnlySpan<char> s, IFormatProvider provider = null, DateTimeStyles styles = DateTimeStyles.None) =>
            Read(s.ToString(), null, provider, styles, true).Value;

    public static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles) =>
        Read(s, null, provider, styles, true).Value;

    public static DateTime ParseExact(string s, string format, IFormatProvider provider) =>
        Read(s, [format], provider, default, true).Value;

    public static DateTime ParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
            Read(s.ToString(), [format.ToString()], provider, style, true).Value;

    public static DateTime ParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
            Read(s.ToString(), formats, provider, style, true).Value;

    public static DateTime ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style) =>
        Read(s, [format], provider, style, true).Value;

    public static DateTime ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style) =>
        Read(s, formats, provider, style, true).Value;

    public static bool TryParse(ReadOnlySpan<char> s, out DateTime result) =>
        TryRead(s.ToString(), null, null, default, out result);

    public static bool TryParse(string s, out DateTime result) => TryRead(s, null, null, default, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out DateTime result) =>
        TryRead(s.ToString(), null, provider, default, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateTime result) =>
        TryRead(s, null, provider, default, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
        TryRead(s.ToString(), null, provider, styles, out result);

    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
        TryRead(s, null, provider, styles, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
            TryRead(s.ToString(), [format.ToString()], provider, style, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
            TryRead(s.ToString(), formats, provider, style, out result);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
            TryRead(s, [format], provider, style, out result);

    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
            TryRead(s, formats, provider, style, out result);

    private static DateTime? Read(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles styles, bool mustSucceed) =>
        DateParser.Read(s, formats, provider, styles, nameof(DateTime), mustSucceed)?.ToDateTime(styles);

    private static bool TryRead(string s, string[] formats, IFormatProvider provider, DateTimeStyles styles, out DateTime result)
    {
        DateTime? parsed = Read(s, formats, provider, styles, false);
        result = parsed.GetValueOrDefault();
        return parsed.HasValue;
    }
}
