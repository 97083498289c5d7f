using Minics;

namespace System.Text;

public class UnicodeEncoding : Encoding
{
    public const int CharSize = 2;

    public UnicodeEncoding() : this(false, true) { }

    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }

    public UnicodeEncoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidBytes)
        : base(bigEndian ? Transcoding.Utf16BigEndian : Transcoding.Utf16, byteOrderMark, throwOnInvalidBytes) { }

    public override int GetByteCount(char[] chars, int index, int count) => CountBytes(chars, index, count);

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        EncodeArray(chars, charIndex, charCount, bytes, byteIndex);

    public override int GetCharCount(byte[] bytes, int index, int count) => CountChars(bytes, index, count);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        DecodeArray(bytes, byteIndex, byteCount, chars, charIndex);

    public override int GetMaxByteCount(int charCount) =>
        Most(2 * (charCount + 1L) * LongestEncoded, charCount, nameof(charCount));

    public override int GetMaxCharCount(int byteCount) =>
        Most(((byteCount + 1L) / 2 + 1) * LongestDecoded, byteCount, nameof(byteCount));
}
