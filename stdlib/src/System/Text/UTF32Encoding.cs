using Minics;

namespace System.Text;

public sealed class UTF32Encoding : Encoding
{
    public UTF32Encoding() : this(false, true) { }

    public UTF32Encoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }

    public UTF32Encoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidCharacters)
        : base(bigEndian ? Transcoding.Utf32BigEndian : Transcoding.Utf32, byteOrderMark, throwOnInvalidCharacters) { }

    public override int GetByteCount(char[] chars, int index, int count) => CountBytes(chars, index, count);

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        EncodeArray(chars, charIndex, charCount, bytes, byteIndex);

    public override int GetCharCount(byte[] bytes, int index, int count) => CountChars(bytes, index, count);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        DecodeArray(bytes, byteIndex, byteCount, chars, charIndex);

    public override int GetMaxByteCount(int charCount) =>
        Most(4 * (charCount + 1L) * LongestEncoded, charCount, nameof(charCount));

    public override int GetMaxCharCount(int byteCount) =>
        Most((byteCount / 2 + 2L) * Math.Max(LongestDecoded, 2) / 2, byteCount, nameof(byteCount));
}
