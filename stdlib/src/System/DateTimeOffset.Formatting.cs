using Minics;
using Minics.Dates;

namespace System;

public readonly partial struct DateTimeOffset
{
    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider formatProvider) => ToString(null, formatProvider);

    public string ToString(string format, IFormatProvider formatProvider)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format, formatProvider);
        return text.ToString();
    }

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider formatProvider = null)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format, formatProvider);
        return text.TryCopyTo(destination, out charsWritten);
    }

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider formatProvider = null)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format, formatProvider);
        return text.TryCopyTo(utf8Destination, out bytesWritten);
    }

    private void Write(ref TextBuffer text, scoped ReadOnlySpan<char> format, IFormatProvider provider) =>
        DateFormatter.Write(ref text, DateTime, Offset, format, provider);
}
