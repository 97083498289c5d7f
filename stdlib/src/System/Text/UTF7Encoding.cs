using Minics;
using Minics.Encodings;

namespace System.Text;

/// <summary>RFC 2152: what is not plain ASCII goes between `+` and `-`, as UTF-16 in base 64.</summary>
public class UTF7Encoding : Encoding
{
    private readonly bool _allowsOptionals;

    public UTF7Encoding() : this(false) { }

    public UTF7Encoding(bool allowOptionals) : base(Transcoding.Utf7, false, false)
    {
        _allowsOptionals = allowOptionals;
        _encoderFallback = new EncoderReplacementFallback("");
    }

    public override int GetByteCount(char[] chars, int index, int count) => CountBytes(chars, index, count);

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        EncodeArray(chars, charIndex, charCount, bytes, byteIndex);

    public override int GetCharCount(byte[] bytes, int index, int count) => CountChars(bytes, index, count);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        DecodeArray(bytes, byteIndex, byteCount, chars, charIndex);

    public override int GetMaxByteCount(int charCount) =>
        Most(3L * charCount + 2, charCount, nameof(charCount));

    public override int GetMaxCharCount(int byteCount) =>
        Most(Math.Max(byteCount, 1), byteCount, nameof(byteCount));

    public override Encoder GetEncoder() => new Utf7Encoder(_allowsOptionals);

    public override Decoder GetDecoder() => new Utf7Decoder();

    public override bool Equals(object value) =>
        value is UTF7Encoding other && _allowsOptionals == other._allowsOptionals;

    public override int GetHashCode() => CodePage;

    private protected override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes, bool isCounting)
    {
        string text = new Utf7Encoder(_allowsOptionals).Write(chars, flush: true);
        return isCounting || ASCII.TryGetBytes(text, bytes, out _) ? text.Length : DoesNotFit;
    }

    private protected override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars, bool isCounting)
    {
        string text = new Utf7Decoder().Read(bytes);
        return isCounting || text.TryCopyTo(chars) ? text.Length : DoesNotFit;
    }
}
