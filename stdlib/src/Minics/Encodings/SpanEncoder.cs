using System;
using System.Text;

namespace Minics.Encodings;

/// <summary>The library's own encoders work on spans, and share these overloads for arrays.</summary>
internal abstract class SpanEncoder : Encoder
{
    public override int GetByteCount(char[] chars, int index, int count, bool flush) =>
        GetByteCount(Ranges.Part(chars, index, count, nameof(chars), nameof(index), nameof(count)), flush);

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush)
    {
        ArgumentNullException.ThrowIfNull(bytes, nameof(bytes));
        var source = Ranges.Part(chars, charIndex, charCount, nameof(chars), nameof(charIndex), nameof(charCount));
        return GetBytes(source, Ranges.From(bytes, byteIndex, nameof(bytes), nameof(byteIndex)), flush);
    }
}
