using Minics;
using Minics.Encodings;

namespace System.Text;

public abstract partial class Encoding : ICloneable
{
    private readonly int _codePage;
    private readonly bool _hasPreamble;

    /// <summary>Each is null while the natives' own replacements serve.</summary>
    private protected EncoderFallback _encoderFallback;
    private DecoderFallback _decoderFallback;

    private bool _isWritable;

    internal Encoding(int codePage, bool hasPreamble, bool isStrict)
    {
        _codePage = codePage;
        _hasPreamble = hasPreamble;
        if (isStrict)
            (_encoderFallback, _decoderFallback) = (EncoderFallback.ExceptionFallback, DecoderFallback.ExceptionFallback);
    }

    public virtual int CodePage => _codePage;

    public virtual bool IsSingleByte => _codePage == Transcoding.Ascii || _codePage == Transcoding.Latin1;

    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();

    public bool IsReadOnly => !_isWritable;

    public EncoderFallback EncoderFallback
    {
        get => _encoderFallback ?? new EncoderReplacementFallback(Replacement);
        set => _encoderFallback = Settable(value);
    }

    public DecoderFallback DecoderFallback
    {
        get => _decoderFallback ?? new DecoderReplacementFallback(Replacement);
        set => _decoderFallback = Settable(value);
    }

    private int LongestSubstitute => Math.Max(_decoderFallback?.MaxCharCount ?? 1, 1);

    private string Replacement => IsSingleByte ? "?" : "\uFFFD";

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes, int index, int count) =>
        dstEncoding.GetBytes(srcEncoding.GetString(bytes, index, count));

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        dstEncoding.GetBytes(srcEncoding.GetString(bytes));

    public virtual byte[] GetPreamble() => GetBytes(_hasPreamble ? "\uFEFF" : "");

    public virtual int GetMaxByteCount(int charCount) =>
        (charCount + 1) * Math.Max(_encoderFallback?.MaxCharCount ?? 1, 1) * (IsSingleByte ? 1 : GetByteCount("\uFFFF"));

    public virtual int GetMaxCharCount(int byteCount) => CodePage switch
    {
        Transcoding.Utf8 => (byteCount + 1) * LongestSubstitute,
        Transcoding.Utf16 or Transcoding.Utf16BigEndian => ((byteCount + 1) / 2 + 1) * LongestSubstitute,
        Transcoding.Utf32 or Transcoding.Utf32BigEndian => (byteCount / 2 + 2) * Math.Max(LongestSubstitute, 2) / 2,
        Transcoding.Ascii => byteCount * LongestSubstitute,
        _ => byteCount
    };

    public virtual int GetByteCount(string s) => GetByteCount(Chars.Required(s));

    public virtual int GetByteCount(char[] chars) => GetByteCount(new ReadOnlySpan<char>(chars));

    public virtual int GetByteCount(char[] chars, int index, int count) =>
        GetByteCount(new ReadOnlySpan<char>(chars, index, count));

    public virtual int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars, default(Span<byte>));

    public virtual byte[] GetBytes(string s) => Encode(Chars.Required(s));

    public virtual byte[] GetBytes(char[] chars) => Encode(chars);

    public virtual byte[] GetBytes(char[] chars, int index, int count) => Encode(new ReadOnlySpan<char>(chars, index, count));

    public byte[] GetBytes(string s, int index, int count) => Encode(s.AsSpan(index, count));

    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(s.AsSpan(charIndex, charCount), bytes.AsSpan(byteIndex));

    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(new ReadOnlySpan<char>(chars, charIndex, charCount), bytes.AsSpan(byteIndex));

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        Fitted(Encode(chars, bytes), bytes.Length, nameof(bytes));

    public virtual int GetCharCount(byte[] bytes) => GetCharCount(new ReadOnlySpan<byte>(bytes));

    public virtual int GetCharCount(byte[] bytes, int index, int count) =>
        GetCharCount(new ReadOnlySpan<byte>(bytes, index, count));

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => Decode(bytes, default(Span<char>));

    public virtual char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();

    public virtual char[] GetChars(byte[] bytes, int index, int count) => GetString(bytes, index, count).ToCharArray();

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(new ReadOnlySpan<byte>(bytes, byteIndex, byteCount), chars.AsSpan(charIndex));

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        Fitted(Decode(bytes, chars), chars.Length, nameof(chars));

    public virtual string GetString(byte[] bytes)
    {
        ArgumentNullException.ThrowIfNull(bytes, nameof(bytes));
        return GetString(new ReadOnlySpan<byte>(bytes));
    }

    public virtual string GetString(byte[] bytes, int index, int count) => GetString(new ReadOnlySpan<byte>(bytes, index, count));

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        string text = string.Allocate(GetCharCount(bytes));
        Decode(bytes, new Span<char>(ref text._firstChar, text.Length));
        return text;
    }

    public override bool Equals(object value) =>
        value is Encoding other && _codePage == other._codePage && _hasPreamble == other._hasPreamble
            && EncoderFallback.Equals(other.EncoderFallback) && DecoderFallback.Equals(other.DecoderFallback);

    public override int GetHashCode() => _codePage;

    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        bool fits = GetByteCount(chars) <= bytes.Length;
        bytesWritten = fits ? GetBytes(chars, bytes) : 0;
        return fits;
    }

    public int GetByteCount(string s, int index, int count) => GetByteCount(s.AsSpan(index, count));

    public virtual Encoder GetEncoder() => new PieceEncoder(this);

    public virtual Decoder GetDecoder() => new PieceDecoder(this);

    public virtual object Clone()
    {
        var copy = (Encoding)MemberwiseClone();
        copy._isWritable = true;
        return copy;
    }

    /// <summary>How many of the bytes make whole characters.</summary>
    internal virtual int WholeLength(ReadOnlySpan<byte> bytes) =>
        Transcoding.WholeLength(_codePage, ref bytes._reference, bytes.Length);

    internal static int Fitted(int length, int capacity, string name) =>
        length <= capacity ? length : throw new ArgumentException("The output buffer is too small to contain the result.", name);

    private byte[] Encode(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[GetByteCount(chars)];
        Encode(chars, bytes);
        return bytes;
    }

    private T Settable<T>(T value) where T : class =>
        IsReadOnly
            ? throw new InvalidOperationException("Instance is read-only.")
            : value ?? throw new ArgumentNullException(nameof(value));

    /// <summary>Gives the length of the whole result, and writes it only if it fits.</summary>
    private protected virtual int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        if (_encoderFallback != null)
            chars = Fallbacks.Encodable(_codePage, chars, _encoderFallback);
        return Transcoding.Encode(_codePage, ref chars._reference, chars.Length, ref bytes._reference, bytes.Length);
    }

    /// <summary>Gives the length of the whole result, and writes it only if it fits.</summary>
    private protected virtual int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        if (_decoderFallback == null)
            return Transcoding.Decode(_codePage, ref bytes._reference, bytes.Length, ref chars._reference, chars.Length);
        string text = Fallbacks.Decoded(_codePage, bytes, _decoderFallback);
        text.TryCopyTo(chars);
        return text.Length;
    }
}
