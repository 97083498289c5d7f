using Minics;

namespace System;

public readonly partial struct Guid
{
    public override string ToString() => ToString(null);

    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format);
        return text.ToString();
    }

    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format);
        return text.TryCopyTo(destination, out charsWritten);
    }

    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format);
        return text.TryCopyTo(utf8Destination, out bytesWritten);
    }

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out charsWritten, format);

    private static Exception BadFormat() =>
        new FormatException(
            "Format string can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\", \"b\", \"X\" or \"x\".");

    /// <summary>Writes the last digits of a number.</summary>
    private static void WriteHex(ref TextBuffer text, ulong number, int digits)
    {
        Span<char> chars = text.Extend(digits);
        for (int i = chars.Length - 1; i >= 0; i--, number >>= 4)
            chars[i] = "0123456789abcdef"[(int)number & 15];
    }

    private void Write(ref TextBuffer text, scoped ReadOnlySpan<char> format)
    {
        switch (format)
        {
            case [] or ['D' or 'd']:
                WriteGroups(ref text);
                break;
            case ['N' or 'n']:
                WriteHex(ref text, High, 16);
                WriteHex(ref text, Low, 16);
                break;
            case ['B' or 'b' or 'P' or 'p']:
                bool hasBraces = format[0] is 'B' or 'b';
                text.Append(hasBraces ? '{' : '(');
                WriteGroups(ref text);
                text.Append(hasBraces ? '}' : ')');
                break;
            case ['X' or 'x']:
                WriteFields(ref text);
                break;
            default:
                throw BadFormat();
        }
    }

    private void WriteGroups(ref TextBuffer text)
    {
        WriteHex(ref text, (uint)_a, 8);
        text.Append('-');
        WriteHex(ref text, (ushort)_b, 4);
        text.Append('-');
        WriteHex(ref text, (ushort)_c, 4);
        text.Append('-');
        WriteHex(ref text, Low >> 48, 4);
        text.Append('-');
        WriteHex(ref text, Low, 12);
    }

    private void WriteFields(ref TextBuffer text)
    {
        text.Append("{0x");
        WriteHex(ref text, (uint)_a, 8);
        text.Append(",0x");
        WriteHex(ref text, (ushort)_b, 4);
        text.Append(",0x");
        WriteHex(ref text, (ushort)_c, 4);
        for (int i = 0; i < 8; i++)
        {
            text.Append(i == 0 ? ",{0x" : ",0x");
            WriteHex(ref text, SecondWord >> 8 * i, 2);
        }
        text.Append("}}");
    }
}
