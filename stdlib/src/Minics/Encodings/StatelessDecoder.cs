using System.Text;

namespace Minics.Encodings;

/// <summary>The decoder of an encoding that a program defines, unless it makes its own.</summary>
internal sealed class StatelessDecoder(Encoding encoding) : Decoder
{
    public override int GetCharCount(byte[] bytes, int index, int count) =>
        encoding.GetCharCount(bytes, index, count);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        encoding.GetChars(bytes, byteIndex, byteCount, chars, charIndex);
}
