namespace System.Text;

public abstract class Encoder
{
    internal Encoder() { }

    public abstract void Reset();

    public abstract int GetByteCount(ReadOnlySpan<char> chars, bool flush);

    public virtual int GetByteCount(char[] chars, int index, int count, bool flush) =>
        GetByteCount(new ReadOnlySpan<char>(chars, index, count), flush);

    public abstract int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush);

    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush) =>
        GetBytes(new ReadOnlySpan<char>(chars, charIndex, charCount), bytes.AsSpan(byteIndex), flush);
}
