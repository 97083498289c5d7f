using System;
using System.Text;

namespace Minics.Uris;

/// <summary>Checks the host of a URI, and gives it in its normal form.</summary>
internal static class Hosts
{
    private const int LongestLabel = 63;
    private const int LongestShareName = 256;

    /// <summary>
    /// One to four numbers, each decimal, octal or hexadecimal. The last fills the bytes that are left.
    /// </summary>
    public static string IPv4(ReadOnlySpan<char> host)
    {
        var text = new Cursor(host);
        long address = 0;
        for (int part = 0; part < 4 && char.IsAsciiDigit(text.Next); part++)
        {
            int radix = text.Skip("0x", ignoreCase: true) ? 16 : text.Next == '0' ? 8 : 10;
            int start = text.At;
            long number = 0;
            for (; (uint)Chars.HexValue(text.Next) < radix && number <= uint.MaxValue; text.At++)
                number = number * radix + Chars.HexValue(text.Next);
            if (text.At == start)
                return null;
            if (text.IsAtEnd)
                return number >> (32 - 8 * part) == 0 ? Dotted((uint)(address | number)) : null;
            if (!text.Skip('.') || number > byte.MaxValue)
                return null;
            address |= number << (24 - 8 * part);
        }
        return null;
    }

    /// <summary>Four decimal numbers with no leading zeros.</summary>
    public static string PlainIPv4(ReadOnlySpan<char> host) =>
        IPv4(host) is { } normal && host.SequenceEqual(normal) ? normal : null;

    /// <summary>Takes an address with neither its brackets nor its zone, and gives it in brackets (RFC 5952).</summary>
    public static string IPv6(ReadOnlySpan<char> host)
    {
        Span<ushort> groups = stackalloc ushort[8];
        int gap = host.IndexOf("::");
        if (gap < 0)
            return ReadGroups(host, groups, allowsIPv4: true) == 8 ? Bracketed(groups) : null;
        Span<ushort> last = stackalloc ushort[8];
        int before = ReadGroups(host[..gap], groups, allowsIPv4: false);
        int after = ReadGroups(host[(gap + 2)..], last, allowsIPv4: true);
        if (before < 0 || after < 0 || before + after > 7)
            return null;
        last[..after].CopyTo(groups[^after..]);
        return Bracketed(groups);
    }

    /// <summary>Labels of letters, digits, hyphens and underscores, and perhaps of anything beyond ASCII.</summary>
    public static bool IsDomain(ReadOnlySpan<char> host)
    {
        int length = 0;
        bool isWide = false;
        foreach (char c in host)
        {
            if (char.IsAsciiLetterLower(c) && length < LongestLabel)
            {
                length++;
                continue;
            }
            if (c is '.' or '\u3002' or '\uFF0E' or '\uFF61')
            {
                if (length == 0)
                    return false;
                length = 0;
                isWide = false;
                continue;
            }
            if (!char.IsAsciiLetterOrDigit(c) && c < '\u00A0' && (length == 0 || c is not ('-' or '_')))
                return false;

            // Punycode takes a prefix of four, and at least two characters for one beyond Latin-1.
            length += (c > '\u00FF' ? 2 : 1) + (c > '\u007F' && !isWide ? 4 : 0);
            isWide |= c > '\u007F';
            if (length > LongestLabel)
                return false;
        }
        return !host.IsEmpty;
    }

    /// <summary>
    /// The name of a machine that shares files, whose labels may be longer and may start with a sign.
    /// </summary>
    public static bool IsMachineName(ReadOnlySpan<char> host)
    {
        int dot = host.IndexOf('.');
        bool hasLetter = false;
        for (int i = 0; i < host.Length; i++)
        {
            char c = host[i];
            if (c == '.' ? i == 0 || host[i - 1] == '.' : !char.IsLetterOrDigit(c) && c is not ('-' or '_'))
                return false;
            hasLetter |= (dot < 0 || i < dot) && !char.IsDigit(c);
        }
        return hasLetter && host.Length <= LongestShareName;
    }

    public static string Lowered(ReadOnlySpan<char> host)
    {
        string name = host.ToString();
        foreach (char c in name)
        {
            if (c is >= 'A' and <= 'Z' or > '\u007F')
                return WithoutDirectionMarks(name.ToLowerInvariant()).Normalize(NormalizationForm.FormC);
        }
        return name;
    }

    private static string WithoutDirectionMarks(string name) =>
        string.Concat(name.Split(['\u200E', '\u200F', '\u202A', '\u202B', '\u202C', '\u202D', '\u202E']));

    private static string Dotted(uint address)
    {
        var text = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        for (int shift = 24; shift >= 0; shift -= 8)
        {
            text.AppendDigits((byte)(address >> shift), 1);
            if (shift > 0)
                text.Append('.');
        }
        return text.ToString();
    }

    /// <summary>Gives how many groups there are, or -1.</summary>
    private static int ReadGroups(ReadOnlySpan<char> source, Span<ushort> groups, bool allowsIPv4)
    {
        var text = new Cursor(source);
        for (int count = 0; !source.IsEmpty; count++)
        {
            if (allowsIPv4 && count <= 6 && !text.Rest.Contains(':') && text.Rest.Contains('.'))
                return ReadIPv4Groups(text, groups[count..]) ? count + 2 : -1;
            int start = text.At;
            int value = 0;
            for (; text.At - start < 4 && char.IsAsciiHexDigit(text.Next); text.At++)
                value = 16 * value + Chars.HexValue(text.Next);
            if (text.At == start || count == 8)
                return -1;
            groups[count] = (ushort)value;
            if (!text.Skip(':'))
                return text.IsAtEnd ? count + 1 : -1;
        }
        return 0;
    }

    private static bool ReadIPv4Groups(Cursor text, Span<ushort> groups)
    {
        for (int i = 0; i < 4; i++)
        {
            if ((i > 0 && !text.Skip('.')) || text.ReadDigits(int.MaxValue, out int value) == 0
                || value > byte.MaxValue)
                return false;
            groups[i / 2] = (ushort)(groups[i / 2] << 8 | value);
        }
        return text.IsAtEnd;
    }

    private static string Bracketed(ReadOnlySpan<ushort> groups)
    {
        bool endsInIPv4 = groups is [0, 0, 0, 0, 0, 0 or 0xFFFF, not 0, _] or [0, 0, 0, 0, 0xFFFF, 0, not 0, _]
            or [_, _, _, _, 0, 0x5EFE, _, _];
        int count = endsInIPv4 ? 6 : 8;
        (int gapStart, int gapLength) = (-1, 1);
        for (int i = 0, run = 0; i < count; i++)
        {
            run = groups[i] == 0 ? run + 1 : 0;
            if (run > gapLength)
                (gapStart, gapLength) = (i + 1 - run, run);
        }
        var text = new StringBuilder("[");
        for (int i = 0; i < count; i++)
        {
            if (i == gapStart)
            {
                text.Append(i == 0 ? "::" : ":");
                i += gapLength - 1;
            }
            else
                text.Append(groups[i].ToString("x")).Append(i < 7 ? ":" : "");
        }
        return text.Append(endsInIPv4 ? Dotted((uint)groups[6] << 16 | groups[7]) : "").Append(']').ToString();
    }
}
