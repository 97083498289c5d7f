using Minics;

namespace System.Text;

public class UTF8Encoding : Encoding
{
    public UTF8Encoding() : this(false) { }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : this(encoderShouldEmitUTF8Identifier, false) { }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
        : base(Transcoding.Utf8, encoderShouldEmitUTF8Identifier, throwOnInvalidBytes) { }

    public override int GetByteCount(char[] chars, int index, int count) => CountBytes(chars, index, count);

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        EncodeArray(chars, charIndex, charCount, bytes, byteIndex);

    public override int GetCharCount(byte[] bytes, int index, int count) => CountChars(bytes, index, count);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        DecodeArray(bytes, byteIndex, byteCount, chars, charIndex);

    public override int GetMaxByteCount(int charCount) =>
        Most(3 * (charCount + 1L) * LongestEncoded, charCount, nameof(charCount));

    public override int GetMaxCharCount(int byteCount) =>
        Most((byteCount + 1L) * LongestDecoded, byteCount, nameof(byteCount));

    /// <summary>The type of `Encoding.UTF8`, whose name programs print.</summary>
    internal sealed class UTF8EncodingSealed(bool hasPreamble) : UTF8Encoding(hasPreamble) { }
}
