using System.Runtime.CompilerServices;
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

    /// <summary>Writes an even count of a number's last digits.</summary>
    private static void WriteHex(ref TextBuffer text, ulong number, int digits) =>
        WriteHex(text.Extend(digits), number);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void WriteHex(Span<char> chars, ulong number)
    {
        ref char digits = ref "0123456789abcdef"._firstChar;
        for (int i = chars.Length - 1; i > 0; i -= 2, number >>= 8)
        {
            chars[i] = Unsafe.Add(ref digits, (int)number & 15);
            chars[i - 1] = Unsafe.Add(ref digits, (int)number >> 4 & 15);
        }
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
        Span<char> chars = text.Extend(36);
        (chars[8], chars[13], chars[18], chars[23]) = ('-', '-', '-', '-');
        WriteHex(chars[..8], (uint)_a);
        WriteHex(chars[9..13], (ushort)_b);
        WriteHex(chars[14..18], (ushort)_c);
        WriteHex(chars[19..23], Low >> 48);
        WriteHex(chars[24..], Low);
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
