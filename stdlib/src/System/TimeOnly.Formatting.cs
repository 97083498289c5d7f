using Minics;
using Minics.Dates;

namespace System;

public readonly partial struct TimeOnly
{
    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format, provider);
        return text.ToString();
    }

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format, provider);
        return text.TryCopyTo(destination, out charsWritten);
    }

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format, provider);
        return text.TryCopyTo(utf8Destination, out bytesWritten);
    }

    public string ToShortTimeString() => ToString("t");

    public string ToLongTimeString() => ToString("T");

    private void Write(ref TextBuffer text, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var time = new DateTime(Ticks);
        switch (format)
        {
            case ['o' or 'O']:
                DateFormatter.WriteTime(text.Extend(DateFormatter.TimeLength), time);
                DateFormatter.WriteFraction(ref text, Ticks);
                return;
            case ['r' or 'R']:
                DateFormatter.WriteTime(text.Extend(DateFormatter.TimeLength), time);
                return;
            case [not ('t' or 'T')]:
                throw Patterns.Invalid();
            case { Length: > 1 }:
                Patterns.Forbid(
                    format, letter => letter is 'd' or 'M' or 'y' or '/' or 'z' or 'k');
                break;
        }
        DateFormatter.Write(ref text, time, null, format.IsEmpty ? "t" : format, provider);
    }
}
