using System.Runtime.CompilerServices;
using Minics;

namespace System;

public readonly partial struct Guid
{
    private const int DashedLength = 36;

    public override string ToString() => ToDigits(DashedLength);

    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format)
    {
        if (BareLength(format) is > 0 and int length)
            return ToDigits(length);
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        Write(ref text, format);
        return text.ToString();
    }

    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default)
    {
        charsWritten = BareLength(format);
        if (charsWritten > 0 && charsWritten <= destination.Length)
        {
            WriteGroups(destination[..charsWritten]);
            return true;
        }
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

    /// <summary>That of the formats that have nothing around the groups of digits, and otherwise zero.</summary>
    private static int BareLength(ReadOnlySpan<char> format) => format switch
    {
        [] or ['D' or 'd'] => DashedLength,
        ['N' or 'n'] => 2 * Size,
        _ => 0
    };

    /// <summary>Writes a number's last digits.</summary>
    private static void WriteHex(ref TextBuffer text, ulong number, int digits) =>
        IntegerDigits.WriteBits(number, 4, isUpper: false, ref text.Extend(digits)._reference, digits);

    private string ToDigits(int length)
    {
        string text = string.Allocate(length);
        WriteGroups(new Span<char>(ref text._firstChar, length));
        return text;
    }

    private void Write(ref TextBuffer text, scoped ReadOnlySpan<char> format)
    {
        switch (format)
        {
            case var _ when BareLength(format) is > 0 and int length:
                WriteGroups(text.Extend(length));
                break;
            case ['B' or 'b' or 'P' or 'p']:
                bool hasBraces = format[0] is 'B' or 'b';
                text.Append(hasBraces ? '{' : '(');
                WriteGroups(text.Extend(DashedLength));
                text.Append(hasBraces ? '}' : ')');
                break;
            case ['X' or 'x']:
                WriteFields(ref text);
                break;
            default:
                throw BadFormat();
        }
    }

    /// <summary>Fills 32 characters with the digits, or 36 with dashes between their groups too.</summary>
    private void WriteGroups(Span<char> text)
    {
        int dash = text.Length == DashedLength ? 1 : 0;
        if (dash == 1)
            (text[8], text[13], text[18], text[23]) = ('-', '-', '-', '-');
        ref char first = ref text._reference;
        ulong low = Low;
        Hexadecimal.WriteFour(ref first, _first >> 16);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 4), _first);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 8 + dash), _second);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 12 + 2 * dash), _second >> 16);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 16 + 3 * dash), low >> 48);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 20 + 4 * dash), low >> 32);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 24 + 4 * dash), low >> 16);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 28 + 4 * dash), low);
    }

    private void WriteFields(ref TextBuffer text)
    {
        text.Append("{0x");
        WriteHex(ref text, _first, 8);
        text.Append(",0x");
        WriteHex(ref text, _second, 4);
        text.Append(",0x");
        WriteHex(ref text, _second >> 16, 4);
        for (int i = 0; i < 8; i++)
        {
            text.Append(i == 0 ? ",{0x" : ",0x");
            WriteHex(ref text, SecondWord >> 8 * i, 2);
        }
        text.Append("}}");
    }
}
