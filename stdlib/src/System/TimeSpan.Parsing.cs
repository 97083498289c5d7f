using Minics;

namespace System;

public readonly partial struct TimeSpan
{
    public static TimeSpan Parse(string s) => Read(s, null, true).Value;

    public static TimeSpan Parse(ReadOnlySpan<char> input, IFormatProvider formatProvider = null) =>
        Read(input.ToString(), null, true).Value;

    public static TimeSpan Parse(string input, IFormatProvider formatProvider) => Read(input, null, true).Value;

    public static TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider) =>
        Read(input, [format], true).Value;

    public static TimeSpan ParseExact(string input, string[] formats, IFormatProvider formatProvider) =>
        Read(input, formats, true).Value;

    public static bool TryParse(ReadOnlySpan<char> s, out TimeSpan result) => TryRead(s.ToString(), null, out result);

    public static bool TryParse(string s, out TimeSpan result) => TryRead(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryRead(input.ToString(), null, out result);

    public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryRead(input, null, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, out TimeSpan result) =>
            TryRead(input.ToString(), [format.ToString()], out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
            TryRead(input.ToString(), formats, out result);

    public static bool TryParseExact(string input, string format, IFormatProvider formatProvider, out TimeSpan result) =>
        TryRead(input, [format], out result);

    public static bool TryParseExact(string input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
        TryRead(input, formats, out result);

    private static TimeSpan? Read(string s, string[] formats, bool mustSucceed) =>
        DurationText.Read(s, formats, mustSucceed);

    private static bool TryRead(string s, string[] formats, out TimeSpan result)
    {
        TimeSpan? parsed = Read(s, formats, false);
        result = parsed.GetValueOrDefault();
        return parsed.HasValue;
    }
}
