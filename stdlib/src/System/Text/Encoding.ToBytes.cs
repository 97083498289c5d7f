using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Minics;
using Minics.Encodings;

namespace System.Text;

public abstract partial class Encoding
{
    public abstract int GetByteCount(char[] chars, int index, int count);

    public virtual int GetByteCount(char[] chars) => GetByteCount(chars, 0, Ranges.Whole(chars, nameof(chars)).Length);

    public virtual int GetByteCount(string s)
    {
        ArgumentNullException.ThrowIfNull(s, this is UTF8Encoding or ASCIIEncoding ? "chars" : nameof(s));
        return GetByteCount(s.AsSpan());
    }

    public int GetByteCount(string s, int index, int count) => GetByteCount(Part(s, index, count));

    public virtual int GetByteCount(ReadOnlySpan<char> chars) =>
        _isBuiltIn ? Encode(chars, default, isCounting: true) : GetByteCount(chars.ToArray(), 0, chars.Length);

    public abstract int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex);

    public virtual byte[] GetBytes(char[] chars) => GetBytes(chars, 0, Ranges.Whole(chars, nameof(chars)).Length);

    public virtual byte[] GetBytes(char[] chars, int index, int count)
    {
        var bytes = new byte[GetByteCount(chars, index, count)];
        GetBytes(chars, index, count, bytes, 0);
        return bytes;
    }

    public virtual byte[] GetBytes(string s) => NewBytes(Chars.Required(s));

    public byte[] GetBytes(string s, int index, int count) => NewBytes(Part(s, index, count));

    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex)
    {
        string name = this is ASCIIEncoding ? "chars" : nameof(s);
        ArgumentNullException.ThrowIfNull(s, name);
        ArgumentNullException.ThrowIfNull(bytes, nameof(bytes));
        Ranges.Check(s.Length, charIndex, charCount, name, nameof(charIndex), nameof(charCount));
        Span<byte> destination = Ranges.From(bytes, byteIndex, nameof(bytes), nameof(byteIndex));
        return GetBytes(s.AsSpan(charIndex, charCount), destination);
    }

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        if (!_isBuiltIn)
            return EncodeThroughArrays(chars, bytes);
        int length = Encode(chars, bytes, isCounting: false);
        return length != DoesNotFit ? length : throw Ranges.TooSmall(nameof(bytes));
    }

    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        int length = this is UTF8Encoding
            ? Encode(chars, bytes, isCounting: false)
            : GetByteCount(chars) <= bytes.Length ? GetBytes(chars, bytes) : DoesNotFit;
        bytesWritten = Math.Max(length, 0);
        return length != DoesNotFit;
    }

    private protected int CountBytes(char[] chars, int index, int count) =>
        Encode(
            Ranges.Part(chars, index, count, nameof(chars), nameof(index), nameof(count)), default, isCounting: true);

    private protected int EncodeArray(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex)
    {
        ArgumentNullException.ThrowIfNull(bytes, nameof(bytes));
        var source = Ranges.Part(chars, charIndex, charCount, nameof(chars), nameof(charIndex), nameof(charCount));
        return GetBytes(source, Ranges.From(bytes, byteIndex, nameof(bytes), nameof(byteIndex)));
    }

    /// <summary>The length of the result, or DoesNotFit.</summary>
    private protected virtual int Encode(ReadOnlySpan<char> chars, Span<byte> bytes, bool isCounting)
    {
        if (_extendsAscii && (isCounting ? ShortAscii.Is(chars) : ShortAscii.TryNarrow(chars, bytes)))
            return chars.Length;
        if (_codePage == Transcoding.Utf8 && ShortUtf8.Encode(chars, bytes) is >= 0 and var length)
            return isCounting || length <= bytes.Length ? length : DoesNotFit;
        int capacity = isCounting ? Transcoding.Counting : bytes.Length;
        int substitute = _codePage == Transcoding.Ascii ? AsciiSubstitute() : Transcoding.NoSubstitute;
        Transcoding.Encode(
            _codePage, ref chars._reference, chars.Length, ref bytes._reference, capacity, out var progress, substitute);
        if (progress.Stop > Stop.Full)
            Fallbacks.Encode(
                _codePage, EncoderFallback.CreateFallbackBuffer(), chars, 0, bytes, isCounting, true, ref progress);
        return progress.Stop == Stop.Full ? DoesNotFit : progress.Written;
    }

    private static ReadOnlySpan<char> Part(string s, int index, int count)
    {
        Ranges.Check(Chars.Required(s).Length, index, count, nameof(index), nameof(index), nameof(count));
        return s.AsSpan(index, count);
    }

    private int AsciiSubstitute() =>
        EncoderFallback is EncoderReplacementFallback { DefaultString: [< '\x80' and var unit] }
            ? unit
            : Transcoding.NoSubstitute;

    private byte[] NewBytes(ReadOnlySpan<char> chars)
    {
        if (!CopiesAscii || !ShortAscii.Is(chars))
            return CountedBytes(chars);
        var bytes = new byte[chars.Length];
        ShortAscii.Narrow(chars, ref MemoryMarshal.GetArrayDataReference(bytes));
        return bytes;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private byte[] CountedBytes(ReadOnlySpan<char> chars)
    {
        byte[] bytes;
        if (this is UTF8Encoding.UTF8EncodingSealed && ShortUtf8.Encode(chars, default) is >= 0 and var length)
        {
            bytes = new byte[length];
            ShortUtf8.Encode(chars, bytes);
            return bytes;
        }
        bytes = new byte[GetByteCount(chars)];
        GetBytes(chars, bytes);
        return bytes;
    }

    private int EncodeThroughArrays(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        var result = new byte[bytes.Length];
        int length = GetBytes(chars.ToArray(), 0, chars.Length, result, 0);
        result.AsSpan(0, length).CopyTo(bytes);
        return length;
    }
}
