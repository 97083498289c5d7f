using System;
using System.Text;

namespace Minics.Encodings;

internal sealed class Utf7Encoder(bool allowsOptionals) : SpanEncoder
{
    public const string Base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private bool _isShifted;
    private int _bits;

    /// <summary>How many of the low bits are still to be written.</summary>
    private int _count;

    public override void Reset() => (_isShifted, _count) = (false, 0);

    public override int GetByteCount(ReadOnlySpan<char> chars, bool flush) =>
        ((Utf7Encoder)MemberwiseClone()).Write(chars, flush).Length;

    public override int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush) =>
        Encoding.ASCII.GetBytes(Write(chars, flush), bytes);

    public string Write(ReadOnlySpan<char> chars, bool flush)
    {
        var text = new StringBuilder();
        foreach (char c in chars)
        {
            if (IsDirect(c))
                Unshifted(text).Append(c);
            else if (c == '+' && !_isShifted)
                text.Append("+-");
            else
                AppendShifted(text, c);
        }
        return (flush ? Unshifted(text) : text).ToString();
    }

    private void AppendShifted(StringBuilder text, char c)
    {
        if (!_isShifted)
            text.Append('+');
        (_isShifted, _bits) = (true, _bits << 16 | c);
        for (_count += 16; _count >= 6;)
            text.Append(Base64[_bits >> (_count -= 6) & 63]);
    }

    private StringBuilder Unshifted(StringBuilder text)
    {
        if (_count > 0)
            text.Append(Base64[_bits << (6 - _count) & 63]);
        if (_isShifted)
            text.Append('-');
        Reset();
        return text;
    }

    private bool IsDirect(char c) =>
        char.IsAsciiLetterOrDigit(c) || "\t\n\r '(),-./:?".Contains(c)
            || (allowsOptionals && "!\"#$%&*;<=>@[]^_`{|}".Contains(c));
}
