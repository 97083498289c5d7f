using System.Runtime.CompilerServices;
using Minics;

namespace System;

public readonly partial struct Guid
{
    private const int DashedLength = 36;

    public override string ToString()
    {
        string text = string.Allocate(DashedLength);
        WriteGroups(new Span<char>(ref text._firstChar, DashedLength));
        return text;
    }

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

    /// <summary>Writes a number's last digits.</summary>
    private static void WriteHex(ref TextBuffer text, ulong number, int digits) =>
        IntegerDigits.WriteBits(number, 4, isUpper: false, ref text.Extend(digits)._reference, digits);

    private void Write(ref TextBuffer text, scoped ReadOnlySpan<char> format)
    {
        switch (format)
        {
            case [] or ['D' or 'd']:
                WriteGroups(text.Extend(DashedLength));
                break;
            case ['N' or 'n']:
                WriteGroups(text.Extend(2 * Size));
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
        Hexadecimal.WriteFour(ref first, (uint)_a >> 16);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 4), (uint)_a);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 8 + dash), (ushort)_b);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 12 + 2 * dash), (ushort)_c);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 16 + 3 * dash), low >> 48);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 20 + 4 * dash), low >> 32);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 24 + 4 * dash), low >> 16);
        Hexadecimal.WriteFour(ref Unsafe.Add(ref first, 28 + 4 * dash), low);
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
