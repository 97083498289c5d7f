using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Reads the five formats of a GUID. After a fault, the result is empty.</summary>
internal static class GuidParser
{
    /// <summary>Tells the format from the first character and the first dash.</summary>
    public static GuidFault Parse(ReadOnlySpan<char> text, out Guid result)
    {
        text = text.Trim();
        result = default;
        if (text.Length < 32)
            return GuidFault.Unrecognized;
        char format = text[0] switch
        {
            '(' => 'P',
            '{' => text[9] == '-' ? 'B' : 'X',
            _ => text[8] == '-' ? 'D' : 'N'
        };
        return Parse(text, format, out result);
    }

    public static GuidFault Parse(ReadOnlySpan<char> text, char format, out Guid result)
    {
        text = text.Trim();
        result = default;
        return (char)(format | 0x20) switch
        {
            'd' => ParseGroups(text, ref result),
            'n' => ParseDigits(text, ref result),
            'b' => text is ['{', .. var inner, '}'] ? ParseGroups(inner, ref result) : GuidFault.BadLength,
            'p' => text is ['(', .. var inner, ')'] ? ParseGroups(inner, ref result) : GuidFault.BadLength,
            _ => ParseFields(string.Concat(text.ToString().Split()), ref result)
        };
    }

    public static string Message(GuidFault fault) => fault switch
    {
        GuidFault.BadLength => "Guid should contain 32 digits with 4 dashes (xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx).",
        GuidFault.BadDigit => "Guid string should only contain hexadecimal characters.",
        GuidFault.BadDash => "Dashes are in the wrong position for GUID parsing.",
        GuidFault.NoPrefix => "Expected 0x prefix.",
        GuidFault.NoBrace => "Expected {0xdddddddd, etc}.",
        GuidFault.NoComma =>
            "Could not find a comma, or the length between the previous token and the comma was zero "
            + "(i.e., '0x,'etc.).",
        GuidFault.NoLastBrace =>
            "Could not find a brace, or the length between the previous token and the brace was zero "
            + "(i.e., '0x,'etc.).",
        GuidFault.NoOuterBrace => "Could not find the ending brace.",
        GuidFault.ExtraText => "Additional non-parsable characters are at the end of the string.",
        _ => "Unrecognized Guid format."
    };

    private static GuidFault ParseDigits(ReadOnlySpan<char> text, ref Guid result)
    {
        if (text.Length != 32)
            return GuidFault.BadLength;
        return TryDigits(ref text._reference, dash: 0, ref result) ? GuidFault.None : GuidFault.BadDigit;
    }

    /// <summary>Reads 32 digits, in groups that have so many characters between them.</summary>
    private static bool TryDigits(ref char first, int dash, ref Guid result)
    {
        ulong faults = 0;
        ulong high = Hexadecimal.ReadFour(ref first, ref faults) << 48
            | Hexadecimal.ReadFour(ref Unsafe.Add(ref first, 4), ref faults) << 32
            | Hexadecimal.ReadFour(ref Unsafe.Add(ref first, 8 + dash), ref faults) << 16
            | Hexadecimal.ReadFour(ref Unsafe.Add(ref first, 12 + 2 * dash), ref faults);
        ulong low = Hexadecimal.ReadFour(ref Unsafe.Add(ref first, 16 + 3 * dash), ref faults) << 48
            | Hexadecimal.ReadFour(ref Unsafe.Add(ref first, 20 + 4 * dash), ref faults) << 32
            | Hexadecimal.ReadFour(ref Unsafe.Add(ref first, 24 + 4 * dash), ref faults) << 16
            | Hexadecimal.ReadFour(ref Unsafe.Add(ref first, 28 + 4 * dash), ref faults);
        if (faults == 0)
            result = new Guid(high, low);
        return faults == 0;
    }

    private static GuidFault ParseGroups(ReadOnlySpan<char> text, ref Guid result)
    {
        if (text.Length != 36)
            return GuidFault.BadLength;
        if (text[8] != '-' || text[13] != '-' || text[18] != '-' || text[23] != '-')
            return GuidFault.BadDash;
        if (TryDigits(ref text._reference, dash: 1, ref result))
            return GuidFault.None;
        if (!TryPrefixedHex(text[..8], out ulong a) || !TryPrefixedHex(text[9..13], out ulong b)
            || !TryPrefixedHex(text[14..18], out ulong c) || !TryPrefixedHex(text[19..23], out ulong d)
            || !TryPrefixedHex(text[24..28], out ulong e) || !TryHex(text[28..], out ulong f))
            return GuidFault.BadDigit;
        result = new Guid(a << 32 | b << 16 | c, d << 48 | e << 32 | f);
        return GuidFault.None;
    }

    /// <summary>
    /// The format X, with its white space gone: three fields, and then eight bytes in braces of their own.
    /// </summary>
    private static GuidFault ParseFields(string fields, ref Guid result)
    {
        var text = new Cursor(fields);
        ulong high = 0;
        ulong low = 0;
        for (int i = 0; i < 11; i++)
        {
            if (i is 0 or 3 && !text.Skip('{'))
                return GuidFault.NoBrace;
            if (!text.Skip("0x", ignoreCase: true))
                return GuidFault.NoPrefix;
            int length = text.Rest.IndexOf(i < 10 ? ',' : '}');
            if (length <= 0)
                return i < 10 ? GuidFault.NoComma : GuidFault.NoLastBrace;
            ReadOnlySpan<char> digits = Unprefixed(text.Rest[..length]).TrimStart('0');
            if (digits.Length > 8 && TryHex(digits[..9], out _))
                return GuidFault.Overflow;
            if (!TryHex(digits, out ulong value))
                return GuidFault.BadDigit;
            if (i >= 3 && value > byte.MaxValue)
                return GuidFault.Unrecognized;
            if (i < 3)
                high = i == 0 ? value : high << 16 | (ushort)value;
            else
                low = low << 8 | value;
            text.At += length + 1;
        }
        if (!text.Skip('}'))
            return GuidFault.NoOuterBrace;
        if (!text.IsAtEnd)
            return GuidFault.ExtraText;
        result = new Guid(high, low);
        return GuidFault.None;
    }

    /// <summary>A group may spend some of its width on a plus sign or on 0x.</summary>
    private static bool TryPrefixedHex(ReadOnlySpan<char> text, out ulong value) =>
        TryHex(text, out value) || TryHex(Unprefixed(text), out value);

    private static ReadOnlySpan<char> Unprefixed(ReadOnlySpan<char> text)
    {
        text = text is ['+', ..] ? text[1..] : text;
        return text is ['0', 'x' or 'X', ..] ? text[2..] : text;
    }

    private static bool TryHex(ReadOnlySpan<char> text, out ulong value)
    {
        ulong number = 0;
        int all = 0;
        foreach (char c in text)
        {
            int digit = Chars.HexValue(c);
            all |= digit;
            number = number << 4 | (uint)digit;
        }
        value = number;
        return all >= 0;
    }
}
