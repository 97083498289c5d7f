using System;
using System.Text;

namespace Minics.Encodings;

internal sealed class Utf7Decoder : SpanDecoder
{
    private bool _isShifted;
    private bool _isAfterPlus;
    private int _bits;

    /// <summary>How many of the low bits are not yet part of a character.</summary>
    private int _count;

    public override void Reset() => (_isShifted, _isAfterPlus, _count) = (false, false, 0);

    public override int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) =>
        ((Utf7Decoder)MemberwiseClone()).Read(bytes).Length;

    public override int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        string text = Read(bytes);
        if (flush)
            Reset();
        return text.TryCopyTo(chars) ? text.Length : throw Ranges.TooSmall(nameof(chars));
    }

    public string Read(ReadOnlySpan<byte> bytes)
    {
        var text = new StringBuilder();
        foreach (char c in bytes)
        {
            if (_isShifted && Utf7Encoder.Base64.IndexOf(c) is >= 0 and var digit)
            {
                (_isAfterPlus, _bits) = (false, _bits << 6 | digit);
                if ((_count += 6) >= 16)
                    text.Append((char)(_bits >> (_count -= 16)));
                continue;
            }
            if (c == '-' && _isAfterPlus)
                text.Append('+');
            else if (c != (_isShifted ? '-' : '+'))
                text.Append(c);
            (_isShifted, _isAfterPlus, _count) = (c == '+', c == '+', 0);
        }
        return text.ToString();
    }
}
