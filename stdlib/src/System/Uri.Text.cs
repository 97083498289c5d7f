using Minics;
using Minics.Uris;

namespace System;

/// <summary>What works on pieces of text.</summary>
public partial class Uri
{
    private const int LongestHostName = 32767;

    public static bool CheckSchemeName(string schemeName) => Minics.Uris.Scheme.IsName(schemeName);

    public static UriHostNameType CheckHostName(string name)
    {
        if (name is not { Length: > 0 and <= LongestHostName })
            return UriHostNameType.Unknown;
        if (Hosts.IPv4(name) != null)
            return UriHostNameType.IPv4;
        if (Hosts.IsDomain(name))
            return UriHostNameType.Dns;
        ReadOnlySpan<char> address = name.AsSpan() is ['[', .. var inner, ']'] ? inner : name;
        address = address.IndexOf('%') is >= 0 and var zone ? address[..zone] : address;
        return Hosts.IPv6(address) != null ? UriHostNameType.IPv6 : UriHostNameType.Unknown;
    }

    public static bool IsHexDigit(char character) => char.IsAsciiHexDigit(character);

    public static bool IsHexEncoding(string pattern, int index) =>
        pattern.Length - index >= 3 && pattern[index] == '%' && Escaping.EscapedByte(pattern.AsSpan(index)) >= 0;

    public static int FromHex(char digit) =>
        IsHexDigit(digit) ? Chars.HexValue(digit) : throw new ArgumentException(null, nameof(digit));

    public static string HexEscape(char character)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan(character, '\u00FF', nameof(character));
        return "%" + ((int)character).ToString("X2");
    }

    public static char HexUnescape(string pattern, ref int index)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(index, nameof(index));
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(index, pattern.Length, nameof(index));
        int value = Escaping.EscapedByte(pattern.AsSpan(index));
        if (value < 0)
            return pattern[index++];
        index += 3;
        return (char)value;
    }

    public static string EscapeDataString(string stringToEscape)
    {
        ArgumentNullException.ThrowIfNull(stringToEscape, nameof(stringToEscape));
        return Escaping.EscapeData(stringToEscape);
    }

    public static string EscapeDataString(ReadOnlySpan<char> charsToEscape) =>
        EscapeDataString(charsToEscape.ToString());

    public static bool TryEscapeDataString(
        ReadOnlySpan<char> charsToEscape, Span<char> destination, out int charsWritten) =>
        Chars.TryCopy(EscapeDataString(charsToEscape), destination, out charsWritten);

    public static string UnescapeDataString(string stringToUnescape)
    {
        ArgumentNullException.ThrowIfNull(stringToUnescape, nameof(stringToUnescape));
        return Escaping.Unescape(stringToUnescape);
    }

    public static string UnescapeDataString(ReadOnlySpan<char> charsToUnescape) =>
        UnescapeDataString(charsToUnescape.ToString());

    public static bool TryUnescapeDataString(
        ReadOnlySpan<char> charsToUnescape, Span<char> destination, out int charsWritten) =>
        Chars.TryCopy(UnescapeDataString(charsToUnescape), destination, out charsWritten);
}
