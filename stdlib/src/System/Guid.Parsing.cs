using Minics;

namespace System;

public readonly partial struct Guid
{
    public static Guid Parse(string input)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return Parse(input.AsSpan());
    }

    public static Guid Parse(ReadOnlySpan<char> input) => Checked(GuidParser.Parse(input, out Guid result), result);

    public static Guid Parse(ReadOnlySpan<byte> utf8Text) => Parse(Chars.FromUtf8(utf8Text));

    public static Guid Parse(string s, IFormatProvider provider) => Parse(s);

    public static Guid Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);

    public static Guid Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(utf8Text);

    public static bool TryParse(string input, out Guid result) => TryParse(input.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> input, out Guid result) =>
        GuidParser.Parse(input, out result) == GuidFault.None;

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Guid result) =>
        TryParse(Chars.FromUtf8(utf8Text), out result);

    public static bool TryParse(string s, IFormatProvider provider, out Guid result) => TryParse(s, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Guid result) =>
        TryParse(s, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Guid result) =>
        TryParse(utf8Text, out result);

    public static Guid ParseExact(string input, string format)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        ArgumentNullException.ThrowIfNull(format, nameof(format));
        return ParseExact(input.AsSpan(), format.AsSpan());
    }

    public static Guid ParseExact(ReadOnlySpan<char> input, ReadOnlySpan<char> format)
    {
        if (!IsFormat(format))
            throw BadFormat();
        return Checked(GuidParser.Parse(input, format[0], out Guid result), result);
    }

    public static bool TryParseExact(string input, string format, out Guid result) =>
        TryParseExact(input.AsSpan(), format.AsSpan(), out result);

    public static bool TryParseExact(ReadOnlySpan<char> input, ReadOnlySpan<char> format, out Guid result)
    {
        result = default;
        return IsFormat(format) && GuidParser.Parse(input, format[0], out result) == GuidFault.None;
    }

    private static Guid Checked(GuidFault fault, Guid result) =>
        fault == GuidFault.None ? result : throw new FormatException(GuidParser.Message(fault));

    private static bool IsFormat(ReadOnlySpan<char> format) => format.Length == 1 && "DdNnBbPpXx".Contains(format[0]);
}
