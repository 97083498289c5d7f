namespace System.Text;

public abstract class Decoder
{
    internal Decoder() { }

    public abstract void Reset();

    public abstract int GetCharCount(ReadOnlySpan<byte> bytes, bool flush);

    public virtual int GetCharCount(byte[] bytes, int index, int count) => GetCharCount(bytes, index, count, false);

    public virtual int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(new ReadOnlySpan<byte>(bytes, index, count), flush);

    public abstract int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex, false);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(new ReadOnlySpan<byte>(bytes, byteIndex, byteCount), chars.AsSpan(charIndex), flush);
}
