using System.Runtime.CompilerServices;
using Minics;
using Minics.Encodings;

namespace System.Text;

public abstract partial class Encoding
{
    public abstract int GetCharCount(byte[] bytes, int index, int count);

    public virtual int GetCharCount(byte[] bytes) => GetCharCount(bytes, 0, Ranges.Whole(bytes, nameof(bytes)).Length);

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) =>
        _isBuiltIn ? Decode(bytes, default, isCounting: true) : GetCharCount(bytes.ToArray(), 0, bytes.Length);

    public abstract int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);

    public virtual char[] GetChars(byte[] bytes) => GetChars(bytes, 0, Ranges.Whole(bytes, nameof(bytes)).Length);

    public virtual char[] GetChars(byte[] bytes, int index, int count)
    {
        var chars = new char[GetCharCount(bytes, index, count)];
        GetChars(bytes, index, count, chars, 0);
        return chars;
    }

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        if (!_isBuiltIn)
            return DecodeThroughArrays(bytes, chars);
        int length = Decode(bytes, chars, isCounting: false);
        return length != DoesNotFit ? length : throw Ranges.TooSmall(nameof(chars));
    }

    public virtual bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten)
    {
        int length = this is UTF8Encoding
            ? Decode(bytes, chars, isCounting: false)
            : GetCharCount(bytes) <= chars.Length ? GetChars(bytes, chars) : DoesNotFit;
        charsWritten = Math.Max(length, 0);
        return length != DoesNotFit;
    }

    public virtual string GetString(byte[] bytes) =>
        CopiesAscii && bytes != null
            ? GetString(new ReadOnlySpan<byte>(bytes))
            : GetString(bytes, 0, Ranges.Whole(bytes, nameof(bytes)).Length);

    public virtual string GetString(byte[] bytes, int index, int count)
    {
        if (!_isBuiltIn)
            return new string(GetChars(bytes, index, count));
        bool isAscii = this is ASCIIEncoding;
        string indexName = isAscii ? "byteIndex" : nameof(index), countName = isAscii ? "byteCount" : nameof(count);
        return GetString(Ranges.Part(bytes, index, count, nameof(bytes), indexName, countName));
    }

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        if (bytes.IsEmpty || !CopiesAscii || !ShortAscii.Is(bytes))
            return CountedString(bytes);
        string text = string.Allocate(bytes.Length);
        ShortAscii.Widen(bytes, ref text._firstChar);
        return text;
    }

    private protected int CountChars(byte[] bytes, int index, int count) =>
        Decode(
            Ranges.Part(bytes, index, count, nameof(bytes), nameof(index), nameof(count)), default, isCounting: true);

    private protected int DecodeArray(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex)
    {
        ArgumentNullException.ThrowIfNull(chars, nameof(chars));
        var source = Ranges.Part(bytes, byteIndex, byteCount, nameof(bytes), nameof(byteIndex), nameof(byteCount));
        return GetChars(source, Ranges.From(chars, charIndex, nameof(chars), nameof(charIndex)));
    }

    /// <summary>The length of the result, or DoesNotFit.</summary>
    private protected virtual int Decode(ReadOnlySpan<byte> bytes, Span<char> chars, bool isCounting)
    {
        if (_extendsAscii && (isCounting ? ShortAscii.Is(bytes) : ShortAscii.TryWiden(bytes, chars)))
            return bytes.Length;
        if (_codePage == Transcoding.Utf8 && ShortUtf8.Decode(bytes, chars) is >= 0 and var length)
            return isCounting || length <= chars.Length ? length : DoesNotFit;
        int capacity = isCounting ? Transcoding.Counting : chars.Length;
        Transcoding.Decode(
            _codePage, ref bytes._reference, bytes.Length, ref chars._reference, capacity, out var progress);
        if (progress.Stop > Stop.Full)
            Fallbacks.Decode(
                _codePage, DecoderFallback.CreateFallbackBuffer(), bytes, 0, chars, isCounting, true, ref progress);
        return progress.Stop == Stop.Full ? DoesNotFit : progress.Written;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private string CountedString(ReadOnlySpan<byte> bytes)
    {
        if (this is UTF8Encoding.UTF8EncodingSealed && ShortUtf8.NewString(bytes) is string word)
            return word;
        int length = GetCharCount(bytes);
        string text = length == 0 ? "" : string.Allocate(length);
        GetChars(bytes, new Span<char>(ref text._firstChar, length));
        return text;
    }

    private int DecodeThroughArrays(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        var result = new char[chars.Length];
        int length = GetChars(bytes.ToArray(), 0, bytes.Length, result, 0);
        result.AsSpan(0, length).CopyTo(chars);
        return length;
    }
}
