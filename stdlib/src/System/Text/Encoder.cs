using Minics.Encodings;

namespace System.Text;

public abstract class Encoder
{
    private protected EncoderFallback _fallback;
    private EncoderFallbackBuffer _buffer;

    protected Encoder() { }

    public EncoderFallback Fallback
    {
        get => _fallback;
        set
        {
            ArgumentNullException.ThrowIfNull(value, nameof(value));
            if (_buffer?.Remaining > 0)
                throw new ArgumentException("Cannot change fallback when buffer is not empty.", nameof(value));
            _fallback = value;
            _buffer = null;
        }
    }

    public EncoderFallbackBuffer FallbackBuffer =>
        _buffer ??= (_fallback ?? EncoderFallback.ReplacementFallback).CreateFallbackBuffer();

    public abstract int GetByteCount(char[] chars, int index, int count, bool flush);

    public abstract int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush);

    public virtual void Reset() => GetBytes([], 0, 0, new byte[GetByteCount([], 0, 0, true)], 0, true);

    public virtual int GetByteCount(ReadOnlySpan<char> chars, bool flush) =>
        GetByteCount(chars.ToArray(), 0, chars.Length, flush);

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush)
    {
        var result = new byte[bytes.Length];
        int length = GetBytes(chars.ToArray(), 0, chars.Length, result, 0, flush);
        result.AsSpan(0, length).CopyTo(bytes);
        return length;
    }

    public virtual void Convert(
        char[] chars,
        int charIndex,
        int charCount,
        byte[] bytes,
        int byteIndex,
        int byteCount,
        bool flush,
        out int charsUsed,
        out int bytesUsed,
        out bool completed)
    {
        ArgumentNullException.ThrowIfNull(bytes, nameof(bytes));
        var source = Ranges.Part(chars, charIndex, charCount, nameof(chars), nameof(charIndex), nameof(charCount));
        var destination = Ranges.Part(bytes, byteIndex, byteCount, nameof(bytes), nameof(byteIndex), nameof(byteCount));
        Convert(source, destination, flush, out charsUsed, out bytesUsed, out completed);
    }

    /// <summary>Converts as much of the input as fits, which it finds by halving.</summary>
    public virtual void Convert(
        ReadOnlySpan<char> chars,
        Span<byte> bytes,
        bool flush,
        out int charsUsed,
        out int bytesUsed,
        out bool completed)
    {
        for (charsUsed = chars.Length; charsUsed > 0; charsUsed /= 2)
        {
            completed = charsUsed == chars.Length;
            if (GetByteCount(chars.Slice(0, charsUsed), flush && completed) <= bytes.Length)
            {
                bytesUsed = GetBytes(chars.Slice(0, charsUsed), bytes, flush && completed);
                return;
            }
        }
        throw new ArgumentException("Conversion buffer overflow.");
    }
}
