using System.Collections.Generic;
using Minics;
using Minics.Dates;

namespace System;

public readonly partial struct DateTime
{
    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        DateFormatter.ToString(this, null, format, provider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        DateFormatter.TryFormat(this, null, destination, out charsWritten, format, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public string ToShortDateString() => ToString("d");

    public string ToLongDateString() => ToString("D");

    public string ToShortTimeString() => ToString("t");

    public string ToLongTimeString() => ToString("T");

    public string[] GetDateTimeFormats() => GetDateTimeFormats(null);

    public string[] GetDateTimeFormats(IFormatProvider provider)
    {
        List<string> texts = [];
        foreach (char format in "dDfFgGmMoOrRstTuUyY")
            texts.AddRange(GetDateTimeFormats(format, provider));
        return texts.ToArray();
    }

    public string[] GetDateTimeFormats(char format) => GetDateTimeFormats(format, null);

    public string[] GetDateTimeFormats(char format, IFormatProvider provider)
    {
        if (format is 'o' or 'O' or 'r' or 'R' or 's' or 'u')
            return [ToString(format.ToString(), provider)];
        DateNames names = DateNames.Of(provider);
        if (names.Expand(format) == null)
            throw Patterns.Invalid();
        DateTime value = format == 'U' ? ToUniversalTime() : this;
        return Array.ConvertAll(
            names.Info.GetAllDateTimePatterns(format), pattern => value.ToString(pattern, provider));
    }
}
