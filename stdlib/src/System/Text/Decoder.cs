using Minics.Encodings;

namespace System.Text;

public abstract class Decoder
{
    private protected DecoderFallback _fallback;
    private DecoderFallbackBuffer _buffer;

    protected Decoder() { }

    public DecoderFallback Fallback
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

    public DecoderFallbackBuffer FallbackBuffer =>
        _buffer ??= (_fallback ?? DecoderFallback.ReplacementFallback).CreateFallbackBuffer();

    public abstract int GetCharCount(byte[] bytes, int index, int count);

    public virtual int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(bytes, index, count);

    public abstract int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex);

    public virtual void Reset() => GetChars([], 0, 0, new char[GetCharCount([], 0, 0, true)], 0, true);

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) =>
        GetCharCount(bytes.ToArray(), 0, bytes.Length, flush);

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        var result = new char[chars.Length];
        int length = GetChars(bytes.ToArray(), 0, bytes.Length, result, 0, flush);
        result.AsSpan(0, length).CopyTo(chars);
        return length;
    }

    public virtual void Convert(
        byte[] bytes,
        int byteIndex,
        int byteCount,
        char[] chars,
        int charIndex,
        int charCount,
        bool flush,
        out int bytesUsed,
        out int charsUsed,
        out bool completed)
    {
        ArgumentNullException.ThrowIfNull(chars, nameof(chars));
        var source = Ranges.Part(bytes, byteIndex, byteCount, nameof(bytes), nameof(byteIndex), nameof(byteCount));
        var destination = Ranges.Part(chars, charIndex, charCount, nameof(chars), nameof(charIndex), nameof(charCount));
        Convert(source, destination, flush, out bytesUsed, out charsUsed, out completed);
    }

    /// <summary>Converts as much of the input as fits, which it finds by halving.</summary>
    public virtual void Convert(
        ReadOnlySpan<byte> bytes,
        Span<char> chars,
        bool flush,
        out int bytesUsed,
        out int charsUsed,
        out bool completed)
    {
        for (bytesUsed = bytes.Length; bytesUsed > 0; bytesUsed /= 2)
        {
            completed = bytesUsed == bytes.Length;
            if (GetCharCount(bytes.Slice(0, bytesUsed), flush && completed) <= chars.Length)
            {
                charsUsed = GetChars(bytes.Slice(0, bytesUsed), chars, flush && completed);
                return;
            }
        }
        throw new ArgumentException("Conversion buffer overflow.");
    }
}
