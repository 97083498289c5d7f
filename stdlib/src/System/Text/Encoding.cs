using Minics;

namespace System.Text;

public abstract class Encoding
{
    private readonly int _codePage;
    private readonly bool _hasPreamble;

    internal Encoding(int codePage, bool hasPreamble)
    {
        _codePage = codePage;
        _hasPreamble = hasPreamble;
    }

    public static Encoding UTF8 { get; } = new UTF8Encoding(true);

    public static Encoding Default => new UTF8Encoding(false);

    public static Encoding ASCII => new ASCIIEncoding();

    public static Encoding Unicode => new UnicodeEncoding();

    public static Encoding BigEndianUnicode => new UnicodeEncoding(true, true);

    public static Encoding UTF32 => new UTF32Encoding();

    public static Encoding Latin1 => new Latin1Encoding();

    public virtual int CodePage => _codePage;

    public virtual string WebName => _codePage switch
    {
        Transcoding.Utf8 => "utf-8",
        Transcoding.Ascii => "us-ascii",
        Transcoding.Latin1 => "iso-8859-1",
        Transcoding.Utf16 => "utf-16",
        Transcoding.Utf16BigEndian => "utf-16BE",
        _ => "utf-32"
    };

    public virtual string EncodingName => _codePage switch
    {
        Transcoding.Utf8 => "Unicode (UTF-8)",
        Transcoding.Ascii => "US-ASCII",
        Transcoding.Latin1 => "Western European (ISO)",
        Transcoding.Utf16 => "Unicode",
        Transcoding.Utf16BigEndian => "Unicode (Big-Endian)",
        _ => "Unicode (UTF-32)"
    };

    public virtual string BodyName => WebName;

    public virtual bool IsSingleByte => _codePage == Transcoding.Ascii || _codePage == Transcoding.Latin1;

    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();

    private static Encoding[] All => new Encoding[] { UTF8, ASCII, Latin1, Unicode, BigEndianUnicode, UTF32 };

    public static Encoding GetEncoding(int codepage) =>
        Array.Find(All, known => known._codePage == codepage)
            ?? throw new NotSupportedException("No data is available for encoding " + codepage + ".");

    public static Encoding GetEncoding(string name) =>
        name.ToLowerInvariant() switch
        {
            "ascii" => ASCII,
            "latin1" => Latin1,
            "unicode" or "utf-16le" => Unicode,
            "utf-32le" => UTF32,
            "utf-32be" => throw Errors.Unsupported("the encoding " + name),
            _ => Array.Find(All, known => known.WebName.Equals(name, StringComparison.OrdinalIgnoreCase))
                ?? throw new ArgumentException("'" + name + "' is not a supported encoding name.", nameof(name))
        };

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        dstEncoding.GetBytes(srcEncoding.GetString(bytes));

    public virtual byte[] GetPreamble() => GetBytes(_hasPreamble ? "\uFEFF" : "");

    public virtual int GetMaxByteCount(int charCount) => (charCount + 1) * GetByteCount("\uFFFF");

    public virtual int GetMaxCharCount(int byteCount) => CodePage switch
    {
        Transcoding.Utf8 => byteCount + 1,
        Transcoding.Utf16 or Transcoding.Utf16BigEndian => (byteCount + 1) / 2 + 1,
        Transcoding.Utf32 => byteCount / 2 + 2,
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
        value is Encoding other && _codePage == other._codePage && _hasPreamble == other._hasPreamble;

    public override int GetHashCode() => _codePage;

    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        bool fits = GetByteCount(chars) <= bytes.Length;
        bytesWritten = fits ? GetBytes(chars, bytes) : 0;
        return fits;
    }

    public int GetByteCount(string s, int index, int count) => GetByteCount(s.AsSpan(index, count));

    private static int Fitted(int length, int capacity, string name) =>
        length <= capacity ? length : throw new ArgumentException("The output buffer is too small to contain the result.", name);

    private byte[] Encode(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[GetByteCount(chars)];
        Encode(chars, bytes);
        return bytes;
    }

    private int Encode(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        Transcoding.Encode(_codePage, ref chars._reference, chars.Length, ref bytes._reference, bytes.Length);

    private int Decode(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        Transcoding.Decode(_codePage, ref bytes._reference, bytes.Length, ref chars._reference, chars.Length);
}
