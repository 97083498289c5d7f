using System;
using System.Text;

namespace Minics.Encodings;

/// <summary>The library's own decoders work on spans, and share these overloads for arrays.</summary>
internal abstract class SpanDecoder : Decoder
{
    public override int GetCharCount(byte[] bytes, int index, int count) => GetCharCount(bytes, index, count, false);

    public override int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(Ranges.Part(bytes, index, count, nameof(bytes), nameof(index), nameof(count)), flush);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex, false);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush)
    {
        ArgumentNullException.ThrowIfNull(chars, nameof(chars));
        var source = Ranges.Part(bytes, byteIndex, byteCount, nameof(bytes), nameof(byteIndex), nameof(byteCount));
        return GetChars(source, Ranges.From(chars, charIndex, nameof(chars), nameof(charIndex)), flush);
    }
}
