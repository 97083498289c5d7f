using Minics;
using Minics.Dates;

namespace System;

public readonly partial struct DateOnly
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

    public string ToShortDateString() => ToString("d");

    public string ToLongDateString() => ToString("D");

    private void Write(ref TextBuffer text, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        switch (format)
        {
            case ['o' or 'O']:
                DateFormatter.WriteDate(text.Extend(DateFormatter.DateLength), Midnight);
                return;
            case ['r' or 'R']:
                DateFormatter.WriteEnglishDate(text.Extend(DateFormatter.EnglishDateLength), Midnight);
                return;
            case [not ('d' or 'D' or 'm' or 'M' or 'y' or 'Y')]:
                throw Patterns.Invalid();
            case { Length: > 1 }:
                Patterns.Forbid(
                    format, letter => letter is ':' or 't' or 'f' or 'F' or 'h' or 'H' or 'm' or 's' or 'z' or 'K');
                break;
        }
        DateFormatter.Write(ref text, Midnight, null, format.IsEmpty ? "d" : format, provider);
    }
}
