using Minics;

namespace System;

public readonly partial struct TimeSpan
{
    public static TimeSpan Parse(string s) => Read(s, null, null, true).Value;

    public static TimeSpan Parse(ReadOnlySpan<char> input, IFormatProvider formatProvider = null) =>
        Read(input.ToString(), null, formatProvider, true).Value;

    public static TimeSpan Parse(string input, IFormatProvider formatProvider) => Read(input, null, formatProvider, true).Value;

    public static TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider) =>
        Read(input, [format], formatProvider, true).Value;

    public static TimeSpan ParseExact(string input, string[] formats, IFormatProvider formatProvider) =>
        Read(input, formats, formatProvider, true).Value;

    public static bool TryParse(ReadOnlySpan<char> s, out TimeSpan result) => TryRead(s.ToString(), null, null, out result);

    public static bool TryParse(string s, out TimeSpan result) => TryRead(s, null, null, out result);

    public static bool TryParse(ReadOnlySpan<char> input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryRead(input.ToString(), null, formatProvider, out result);

    public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryRead(input, null, formatProvider, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, out TimeSpan result) =>
            TryRead(input.ToString(), [format.ToString()], formatProvider, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
            TryRead(input.ToString(), formats, formatProvider, out result);

    public static bool TryParseExact(string input, string format, IFormatProvider formatProvider, out TimeSpan result) =>
        TryRead(input, [format], formatProvider, out result);

    public static bool TryParseExact(string input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
        TryRead(input, formats, formatProvider, out result);

    private static TimeSpan? Read(string s, string[] formats, IFormatProvider provider, bool mustSucceed) =>
        DurationText.Read(s, formats, provider, mustSucceed);

    private static bool TryRead(string s, string[] formats, IFormatProvider provider, out TimeSpan result)
    {
        TimeSpan? parsed = Read(s, formats, provider, false);
        result = parsed.GetValueOrDefault();
        return parsed.HasValue;
    }
}
