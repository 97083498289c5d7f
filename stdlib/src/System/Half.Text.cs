using System.Globalization;
using Minics;

namespace System;

public readonly partial struct Half
{
    private const NumberStyles UsualStyle = NumberStyles.Float | NumberStyles.AllowThousands;

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        Numbers.ToString(NumberKind.Half, BitConverter.DoubleToInt64Bits((double)this), 0, format, provider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Numbers.TryFormat(
            NumberKind.Half, BitConverter.DoubleToInt64Bits((double)this), 0, destination, out charsWritten,
            format, provider);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Utf8Text.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static Half Parse(string s) => Parse(s, UsualStyle, null);

    public static Half Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static Half Parse(string s, IFormatProvider provider) => Parse(s, UsualStyle, provider);

    public static Half Parse(string s, NumberStyles style = UsualStyle, IFormatProvider provider = null) =>
        Parse(Chars.Required(s), style, provider);

    public static Half Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, UsualStyle, provider);

    public static Half Parse(ReadOnlySpan<char> s, NumberStyles style = UsualStyle, IFormatProvider provider = null) =>
        TryParse(s, style, provider, out Half result) ? result : throw Errors.BadInput(s);

    public static Half Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, UsualStyle, provider);

    public static Half Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = UsualStyle, IFormatProvider provider = null) =>
        Parse(Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]), Numbers.Utf8RealStyle(style), provider);

    public static bool TryParse(string s, out Half result) => TryParse(s, UsualStyle, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out Half result) =>
        TryParse(s, UsualStyle, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Half result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out Half result) => TryParse(s, UsualStyle, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Half result) =>
        TryParse(s, UsualStyle, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Half result)
    {
        string symbols = Numbers.Symbols(provider);
        bool parsed =
            Numbers.ParseHalf(ref s._reference, s.Length, Numbers.RealStyle(style), symbols, out double value);
        result = (Half)value;
        return parsed;
    }

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Half result) =>
        TryParse(utf8Text, UsualStyle, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Half result) =>
        TryParse(utf8Text, UsualStyle, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out Half result) =>
        TryParse(
            Utf8Text.Decode(utf8Text, stackalloc char[Utf8Text.UsualSize]),
            Numbers.Utf8RealStyle(style), provider, out result);
}
