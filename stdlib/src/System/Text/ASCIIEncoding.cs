using Minics;

namespace System.Text;

public class ASCIIEncoding : Encoding
{
    public ASCIIEncoding() : base(Transcoding.Ascii, false, false) { }

    public override int GetByteCount(char[] chars, int index, int count) => CountBytes(chars, index, count);

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        EncodeArray(chars, charIndex, charCount, bytes, byteIndex);

    public override int GetCharCount(byte[] bytes, int index, int count) => CountChars(bytes, index, count);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        DecodeArray(bytes, byteIndex, byteCount, chars, charIndex);

    public override int GetMaxByteCount(int charCount) =>
        Most((charCount + 1L) * LongestEncoded, charCount, nameof(charCount));

    public override int GetMaxCharCount(int byteCount) =>
        Most((long)byteCount * LongestDecoded, byteCount, nameof(byteCount));

    /// <summary>The type of `Encoding.ASCII`, whose name programs print.</summary>
    internal sealed class ASCIIEncodingSealed : ASCIIEncoding { }
}
