using System;
using System.Runtime.CompilerServices;
using System.Text;

namespace Minics.Uris;

/// <summary>Percent-encoding (RFC 3986, section 2), and the characters that RFC 3987 lets stand without it.</summary>
internal static class Escaping
{
    private const byte Unreserved = 1;
    private const byte Reserved = 2;

    /// <summary>The class of each character from the space to the tilde.</summary>
    private static ReadOnlySpan<byte> Classes =>
    [
        0, 2, 0, 2, 2, 0, 2, 2, 2, 2, 2, 2, 2, 1, 1, 2, //  !"#$%&'()*+,-./
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 0, 2, 0, 2, // 0123456789:;<=>?
        2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // @ABCDEFGHIJKLMNO
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 0, 2, 0, 1, // PQRSTUVWXYZ[\]^_
        0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // `abcdefghijklmno
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1     // pqrstuvwxyz{|}~
    ];

    /// <summary>The byte that the text starts by escaping, or a negative number.</summary>
    public static int EscapedByte(ReadOnlySpan<char> text) =>
        text is ['%', var high, var low, ..] ? Chars.HexValue(high) << 4 | Chars.HexValue(low) : -1;

    /// <summary>Escapes all but the unreserved characters.</summary>
    public static string EscapeData(string source)
    {
        int i = 0;
        while (i < source.Length && Class(source[i]) == Unreserved)
            i++;
        if (i == source.Length)
            return source;
        var text = new TextBuffer(stackalloc char[128]);
        for (i = 0; i < source.Length;)
        {
            if (Class(source[i]) == Unreserved)
                text.Append(source[i++]);
            else
                i += WriteEscaped(ref text, source.AsSpan(i));
        }
        return text.ToString();
    }

    /// <summary>
    /// Escapes what no URI may hold, and the characters of `also`. Escapes stay, unless `%` is among those.
    /// </summary>
    public static string Escape(string source, string also)
    {
        if (IsPlain(source, also))
            return source;
        var text = new TextBuffer(stackalloc char[128]);
        for (int i = 0; i < source.Length;)
        {
            char c = source[i];
            if ((Class(c) != 0 || EscapedByte(source.AsSpan(i)) >= 0) && !also.Contains(c))
                text.Append(source[i++]);
            else
                i += WriteEscaped(ref text, source.AsSpan(i));
        }
        return text.ToString();
    }

    /// <summary>Unescapes everything that is well-formed UTF-8.</summary>
    public static string Unescape(string source)
    {
        if (!source.Contains('%'))
            return source;
        var text = new TextBuffer(stackalloc char[128]);
        for (int i = 0; i < source.Length;)
        {
            if (source[i] == '%' && ReadEscaped(source.AsSpan(i), out Rune rune) is > 0 and var length)
            {
                Write(ref text, rune);
                i += length;
            }
            else
                text.Append(source[i++]);
        }
        return text.ToString();
    }

    /// <summary>Unescapes what cannot change the meaning, and escapes `delimiters` and each stray `%`.</summary>
    public static string Display(string source, string delimiters, bool escapesControls, bool isQuery = false)
    {
        if (!NeedsAttention(source, delimiters))
            return source;
        var text = new TextBuffer(stackalloc char[128]);
        for (int i = 0; i < source.Length;)
        {
            char c = source[i];
            if (TryWriteUnescaped(ref text, source, ref i, isQuery))
                continue;
            bool isStray = c == '%' && EscapedByte(source.AsSpan(i)) < 0;
            if (isStray || delimiters.Contains(c) || (escapesControls && char.IsControl(c)))
                i += WriteEscaped(ref text, source.AsSpan(i));
            else
                text.Append(source[i++]);
        }
        return text.ToString();
    }

    /// <summary>Whether the text has anything beyond ASCII, escaped or not, or a needless or broken escape.</summary>
    public static bool NeedsNormalizing(ReadOnlySpan<char> text)
    {
        for (int i = PlainLength(text); i < text.Length; i++)
        {
            if (text[i] > '\u007F')
                return true;
            if (text[i] != '%' || i + 2 >= text.Length)
                continue;
            int value = EscapedByte(text[i..]);
            if (value is < 0 or > 0x7F || Class((char)value) == Unreserved)
                return true;
        }
        return false;
    }

    /// <summary>
    /// Unescapes what needs no escape, and escapes what lies beyond ASCII and is not allowed in an IRI.
    /// </summary>
    public static string Normalize(ReadOnlySpan<char> source, bool isQuery)
    {
        var text = new TextBuffer(stackalloc char[128]);
        for (int i = 0; i < source.Length;)
        {
            if (TryWriteUnescaped(ref text, source, ref i, isQuery))
                continue;
            if (source[i..] is ['%', var high, var low, ..] && !char.IsSurrogate(high) && !char.IsSurrogate(low))
            {
                text.Append(source.Slice(i, 3));
                i += 3;
                continue;
            }
            Rune rune = First(source[i..]);
            if (rune.IsAscii || IsIriCharacter(rune.Value, isQuery))
                Write(ref text, rune);
            else
                WriteEscaped(ref text, source[i..]);
            i += rune.Utf16SequenceLength;
        }
        return text.ToString();
    }

    /// <summary>
    /// Whether nothing in the text lacks an escape. Brackets need one outside a host, and so does a second "#".
    /// </summary>
    public static bool IsEscaped(ReadOnlySpan<char> text)
    {
        for (int i = 0; i < text.Length; i++)
        {
            if (text[i] is '[' or ']' or '#' || (Class(text[i]) == 0 && EscapedByte(text[i..]) < 0))
                return false;
        }
        return true;
    }

    /// <summary>
    /// A part of a URI is well-formed if it is wholly escaped, or is part of an IRI and has no escapes.
    /// </summary>
    public static bool IsWellFormed(ReadOnlySpan<char> text)
    {
        bool isIri = false;
        foreach (char c in text)
        {
            bool isForeign = c < '\u00A0' ? Class(c) == 0 && c is not ('{' or '|' or '}') : char.IsSurrogate(c);
            if (isForeign || c is '[' or ']')
                return IsEscaped(text);
            isIri |= c >= '\u00A0';
        }
        return isIri || IsEscaped(text);
    }

    /// <summary>
    /// Passes four characters at a time while all are ASCII and none is a "%". The exclusive or makes a "%" zero, and
    /// only zero borrows into the high byte when one is taken away.
    /// </summary>
    private static int PlainLength(ReadOnlySpan<char> text)
    {
        const ulong Ones = 0x0001_0001_0001_0001;
        int length = 0;
        for (; length + 4 <= text.Length; length += 4)
        {
            ulong four = Unsafe.As<char, ulong>(ref Unsafe.Add(ref text._reference, length));
            if (((four | (four ^ '%' * Ones) - Ones) & 0xFF80 * Ones) != 0)
                break;
        }
        return length;
    }

    private static byte Class(char c) => (uint)(c - ' ') < (uint)Classes.Length ? Classes[c - ' '] : (byte)0;

    /// <summary>Text with no escapes and no controls is fit for display as it is, even with a second "#".</summary>
    private static bool NeedsAttention(string text, string delimiters)
    {
        foreach (char c in text)
        {
            if (c == '%' || char.IsControl(c) || (c is '?' or '#' && delimiters.Contains('?')))
                return true;
        }
        return false;
    }

    private static bool IsPlain(string text, string except)
    {
        foreach (char c in text)
        {
            byte kind = Class(c);
            if (kind != Unreserved && c != '/' && (kind == 0 || except.Contains(c)))
                return false;
        }
        return true;
    }

    /// <summary>`ucschar` of RFC 3987, or `iprivate` too.</summary>
    private static bool IsIriCharacter(int code, bool allowsPrivateUse) => code switch
    {
        >= 0xA0 and <= 0xD7FF or >= 0xF900 and <= 0xFDCF or >= 0xFDF0 and <= 0xFFEF => true,
        >= 0xE000 and <= 0xF8FF => allowsPrivateUse,
        < 0x10000 or >= 0xE0000 and < 0xE1000 => false,
        _ => (code & 0xFFFF) < 0xFFFE && (code < 0xF0000 || allowsPrivateUse)
    };

    /// <summary>If an escape comes next, and its character is harmless, writes that character.</summary>
    private static bool TryWriteUnescaped(
        ref TextBuffer text, scoped ReadOnlySpan<char> source, ref int at, bool allowsPrivateUse)
    {
        if (source[at] != '%' || ReadEscaped(source[at..], out Rune rune) is not (> 0 and var length))
            return false;
        bool isHarmless = rune.IsAscii
            ? rune.Value is >= ' ' and <= '~' and not ('%' or '\\') && Class((char)rune.Value) != Reserved
            : IsIriCharacter(rune.Value, allowsPrivateUse);
        if (isHarmless)
        {
            Write(ref text, rune);
            at += length;
        }
        return isHarmless;
    }

    /// <summary>The length of the escapes of the first character, or 0 if they are not its UTF-8.</summary>
    private static int ReadEscaped(ReadOnlySpan<char> text, out Rune rune)
    {
        int first = EscapedByte(text);
        int count = first < 0x80 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
        int code = count == 1 ? first : first & 0xFF >> count;
        bool isValid = first is >= 0 and < 0x80 or >= 0xC0;
        for (int i = 1; i < count && isValid; i++)
        {
            int next = EscapedByte(text[(3 * i)..]);
            isValid = next is >= 0x80 and < 0xC0;
            code = code << 6 | next & 0x3F;
        }
        return Rune.TryCreate(code, out rune) && isValid && rune.Utf8SequenceLength == count ? 3 * count : 0;
    }

    /// <summary>A lone surrogate counts as U+FFFD.</summary>
    private static Rune First(ReadOnlySpan<char> text) =>
        Rune.TryCreate(text[0], out Rune rune) || (text.Length > 1 && Rune.TryCreate(text[0], text[1], out rune))
            ? rune
            : Rune.ReplacementChar;

    /// <summary>Escapes the first character, and gives its length.</summary>
    private static int WriteEscaped(ref TextBuffer text, scoped ReadOnlySpan<char> source)
    {
        if (source[0] < 0x80)
        {
            WriteEscaped(ref text, (byte)source[0]);
            return 1;
        }
        Rune rune = First(source);
        Span<byte> bytes = stackalloc byte[4];
        foreach (byte value in bytes[..rune.EncodeToUtf8(bytes)])
            WriteEscaped(ref text, value);
        return rune.Utf16SequenceLength;
    }

    private static void WriteEscaped(ref TextBuffer text, byte value)
    {
        Span<char> chars = text.Extend(3);
        chars[2] = "0123456789ABCDEF"[value & 15];
        chars[1] = "0123456789ABCDEF"[value >> 4];
        chars[0] = '%';
    }

    private static void Write(ref TextBuffer text, Rune rune) =>
        rune.EncodeToUtf16(text.Extend(rune.Utf16SequenceLength));
}
