using Minics;
using Minics.Dates;

namespace System;

public readonly partial struct DateTimeOffset
{
    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider formatProvider) => ToString(null, formatProvider);

    public string ToString(string format, IFormatProvider formatProvider) =>
        DateFormatter.ToString(DateTime, Offset, format, formatProvider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider formatProvider = null) =>
        DateFormatter.TryFormat(DateTime, Offset, destination, out charsWritten, format, formatProvider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider formatProvider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, formatProvider);
}
