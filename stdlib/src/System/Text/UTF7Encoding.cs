using Minics;
using Minics.Encodings;

namespace System.Text;

/// <summary>RFC 2152: what is not plain ASCII goes between `+` and `-`, as UTF-16 in base 64.</summary>
public class UTF7Encoding : Encoding
{
    private readonly bool _allowsOptionals;

    public UTF7Encoding() : this(false) { }

    public UTF7Encoding(bool allowOptionals) : base(Transcoding.Utf7, false, false) => _allowsOptionals = allowOptionals;

    public override Encoder GetEncoder() => new Utf7Encoder(_allowsOptionals);

    public override Decoder GetDecoder() => new Utf7Decoder();

    public override int GetMaxByteCount(int charCount) => 3 * charCount + 2;

    public override int GetMaxCharCount(int byteCount) => Math.Max(byteCount, 1);

    public override bool Equals(object value) => value is UTF7Encoding other && _allowsOptionals == other._allowsOptionals;

    public override int GetHashCode() => CodePage;

    internal override int WholeLength(ReadOnlySpan<byte> bytes)
    {
        for (int at = bytes.Length - 1; at >= 0 && Utf7Encoder.Base64.Contains((char)bytes[at]); at--)
        {
            if (bytes[at] == '+')
                throw Errors.Unsupported("a reader whose buffer of UTF-7 ends within base 64");
        }
        return bytes.Length;
    }

    private protected override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        string text = new Utf7Encoder(_allowsOptionals).Write(chars, flush: true);
        ASCII.TryGetBytes(text, bytes, out _);
        return text.Length;
    }

    private protected override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        string text = new Utf7Decoder().Read(bytes);
        text.TryCopyTo(chars);
        return text.Length;
    }
}
