using Minics;

namespace System.Text;

public abstract partial class Encoding
{
    private const string HowToDefine =
        " For information on defining a custom encoding, see the documentation for the Encoding.RegisterProvider method.";

    public static Encoding UTF8 { get; } = new UTF8Encoding.UTF8EncodingSealed(true);

    public static Encoding Default => new UTF8Encoding.UTF8EncodingSealed(false);

    public static Encoding ASCII => new ASCIIEncoding.ASCIIEncodingSealed();

    public static Encoding Unicode => new UnicodeEncoding();

    public static Encoding BigEndianUnicode => new UnicodeEncoding(true, true);

    public static Encoding UTF32 => new UTF32Encoding();

    public static Encoding UTF7 => new UTF7Encoding();

    public static Encoding Latin1 => new Latin1Encoding.Latin1EncodingSealed();

    public virtual string WebName => Names.Web;

    public virtual string BodyName => Names.Web;

    public virtual string HeaderName => Names.Web;

    public virtual string EncodingName => Names.English;

    public virtual int WindowsCodePage => IsSingleByte ? 1252 : 1200;

    public virtual bool IsBrowserDisplay => _codePage is Transcoding.Utf8 or Transcoding.Latin1;

    public virtual bool IsBrowserSave => IsBrowserDisplay || _codePage == Transcoding.Utf16;

    public virtual bool IsMailNewsDisplay => IsBrowserDisplay || _codePage is Transcoding.Ascii or Transcoding.Utf7;

    public virtual bool IsMailNewsSave => IsMailNewsDisplay;

    private static Encoding[] All => [Unicode, BigEndianUnicode, UTF32, new UTF32Encoding(true, true), ASCII, Latin1, UTF8];

    private (string Web, string English) Names => _codePage switch
    {
        Transcoding.Utf7 => ("utf-7", "Unicode (UTF-7)"),
        Transcoding.Utf8 => ("utf-8", "Unicode (UTF-8)"),
        Transcoding.Ascii => ("us-ascii", "US-ASCII"),
        Transcoding.Latin1 => ("iso-8859-1", "Western European (ISO)"),
        Transcoding.Utf16 => ("utf-16", "Unicode"),
        Transcoding.Utf16BigEndian => ("utf-16BE", "Unicode (Big-Endian)"),
        Transcoding.Utf32 => ("utf-32", "Unicode (UTF-32)"),
        _ => ("utf-32BE", "Unicode (UTF-32 Big-Endian)")
    };

    public static EncodingInfo[] GetEncodings() => Array.ConvertAll(All, known => new EncodingInfo(known._codePage));

    public static Encoding GetEncoding(int codepage) => codepage switch
    {
        0 => Default,
        Transcoding.Utf7 => throw new NotSupportedException("Support for UTF-7 is disabled."),
        _ => Array.Find(All, known => known._codePage == codepage)
            ?? throw new NotSupportedException("No data is available for encoding " + codepage + "." + HowToDefine)
    };

    public static Encoding GetEncoding(string name) => (name ?? throw new ArgumentNullException(nameof(name))).ToLowerInvariant() switch
    {
        "ascii" => ASCII,
        "latin1" or "l1" or "iso8859-1" or "iso_8859-1" => Latin1,
        "unicode" or "utf-16le" or "ucs-2" => Unicode,
        "unicodefffe" => BigEndianUnicode,
        "utf-32le" => UTF32,
        "utf-7" => GetEncoding(Transcoding.Utf7),
        _ => Array.Find(All, known => known.WebName.Equals(name, StringComparison.OrdinalIgnoreCase))
            ?? throw new ArgumentException("'" + name + "' is not a supported encoding name." + HowToDefine, nameof(name))
    };

    public static Encoding GetEncoding(int codepage, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(codepage).With(encoderFallback, decoderFallback);

    public static Encoding GetEncoding(string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(name).With(encoderFallback, decoderFallback);

    private Encoding With(EncoderFallback encoderFallback, DecoderFallback decoderFallback)
    {
        var copy = (Encoding)Clone();
        copy.EncoderFallback = encoderFallback;
        copy.DecoderFallback = decoderFallback;
        return copy;
    }
}
