using System.Text;

namespace Minics.Encodings;

/// <summary>The encoder of an encoding that a program defines, unless it makes its own.</summary>
internal sealed class StatelessEncoder(Encoding encoding) : Encoder
{
    public override int GetByteCount(char[] chars, int index, int count, bool flush) =>
        encoding.GetByteCount(chars, index, count);

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush) =>
        encoding.GetBytes(chars, charIndex, charCount, bytes, byteIndex);
}
