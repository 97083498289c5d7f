using Minics;

namespace System.Text;

public abstract partial class Encoding
{
    private const string HowToDefine =
        " For information on defining a custom encoding, see the documentation for the Encoding.RegisterProvider method.";

    private static Encoding s_utf8;
    private static Encoding s_default;
    private static Encoding s_ascii;
    private static Encoding s_utf16;
    private static Encoding s_utf16BigEndian;
    private static Encoding s_utf32;
    private static Encoding s_utf7;
    private static Encoding s_latin1;
    private static Encoding s_utf32BigEndian;

    public static Encoding UTF8 => s_utf8 ?? Once.Set(ref s_utf8, new UTF8Encoding.UTF8EncodingSealed(true));

    public static Encoding Default => s_default ?? Once.Set(ref s_default, new UTF8Encoding.UTF8EncodingSealed(false));

    public static Encoding ASCII => s_ascii ?? Once.Set(ref s_ascii, new ASCIIEncoding.ASCIIEncodingSealed());

    public static Encoding Unicode => s_utf16 ?? Once.Set(ref s_utf16, new UnicodeEncoding());

    public static Encoding BigEndianUnicode =>
        s_utf16BigEndian ?? Once.Set(ref s_utf16BigEndian, new UnicodeEncoding(true, true));

    public static Encoding UTF32 => s_utf32 ?? Once.Set(ref s_utf32, new UTF32Encoding());

    public static Encoding UTF7 => s_utf7 ?? Once.Set(ref s_utf7, new UTF7Encoding());

    public static Encoding Latin1 => s_latin1 ?? Once.Set(ref s_latin1, new Latin1Encoding.Latin1EncodingSealed());

    public virtual string WebName => Names.Web;

    public virtual string BodyName => Names.Web;

    public virtual string HeaderName => Names.Web;

    public virtual string EncodingName => Names.English;

    public virtual int WindowsCodePage => Names.Web is "us-ascii" or "iso-8859-1" ? 1252 : 1200;

    public virtual bool IsBrowserDisplay => _codePage is Transcoding.Utf8 or Transcoding.Latin1;

    public virtual bool IsBrowserSave => IsBrowserDisplay || _codePage == Transcoding.Utf16;

    public virtual bool IsMailNewsDisplay => IsBrowserDisplay || _codePage is Transcoding.Ascii or Transcoding.Utf7;

    public virtual bool IsMailNewsSave => IsMailNewsDisplay;

    private static Encoding BigEndianUTF32 =>
        s_utf32BigEndian ?? Once.Set(ref s_utf32BigEndian, new UTF32Encoding(true, true));

    private static Encoding[] All => [Unicode, BigEndianUnicode, UTF32, BigEndianUTF32, ASCII, Latin1, UTF8];

    private (string Web, string English) Names => _codePage switch
    {
        Transcoding.Utf7 => ("utf-7", "Unicode (UTF-7)"),
        Transcoding.Utf8 => ("utf-8", "Unicode (UTF-8)"),
        Transcoding.Ascii => ("us-ascii", "US-ASCII"),
        Transcoding.Latin1 => ("iso-8859-1", "Western European (ISO)"),
        Transcoding.Utf16 => ("utf-16", "Unicode"),
        Transcoding.Utf16BigEndian => ("utf-16BE", "Unicode (Big-Endian)"),
        Transcoding.Utf32 => ("utf-32", "Unicode (UTF-32)"),
        Transcoding.Utf32BigEndian => ("utf-32BE", "Unicode (UTF-32 Big-Endian)"),
        _ => throw NoData(_codePage)
    };

    public static EncodingInfo[] GetEncodings() => Array.ConvertAll(All, known => new EncodingInfo(known._codePage));

    public static Encoding GetEncoding(int codepage) => codepage switch
    {
        0 => Default,
        < 0 or > ushort.MaxValue =>
            throw new ArgumentOutOfRangeException(nameof(codepage), "Valid values are between 0 and 65535, inclusive."),

        // Windows gives these numbers to whichever code pages the user has.
        1 or 2 or 3 or 42 => throw new ArgumentException(codepage + " is not a supported code page.", nameof(codepage)),
        Transcoding.Utf7 => throw new NotSupportedException(
            "Support for UTF-7 is disabled. See https://aka.ms/dotnet-warnings/SYSLIB0001 for more information."),
        _ => Array.Find(All, known => known._codePage == codepage) ?? throw NoData(codepage)
    };

    public static Encoding GetEncoding(string name)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        return name.ToLowerInvariant() switch
        {
            "utf-8" or "unicode-1-1-utf-8" or "unicode-2-0-utf-8" or "x-unicode-1-1-utf-8" or "x-unicode-2-0-utf-8" =>
                UTF8,
            "us-ascii" or "ascii" or "us" or "ansi_x3.4-1968" or "ansi_x3.4-1986" or "cp367" or "csascii" or "ibm367"
                or "iso-ir-6" or "iso646-us" or "iso_646.irv:1991" => ASCII,
            "iso-8859-1" or "latin1" or "l1" or "iso8859-1" or "iso_8859-1" or "iso_8859-1:1987" or "cp819" or "ibm819"
                or "csisolatin1" or "iso-ir-100" => Latin1,
            "utf-16" or "utf-16le" or "unicode" or "ucs-2" or "iso-10646-ucs-2" => Unicode,
            "utf-16be" or "unicodefffe" => BigEndianUnicode,
            "utf-32" or "utf-32le" => UTF32,
            "utf-32be" => BigEndianUTF32,
            "utf-7" or "csunicode11utf7" or "unicode-1-1-utf-7" or "unicode-2-0-utf-7" or "x-unicode-1-1-utf-7"
                or "x-unicode-2-0-utf-7" => GetEncoding(Transcoding.Utf7),
            _ =>
                throw new ArgumentException(
                    "'" + name + "' is not a supported encoding name." + HowToDefine, nameof(name))
        };
    }

    public static Encoding GetEncoding(
        int codepage, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(codepage).With(encoderFallback, decoderFallback);

    public static Encoding GetEncoding(string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(name).With(encoderFallback, decoderFallback);

    private static Exception NoData(int codePage) =>
        new NotSupportedException("No data is available for encoding " + codePage + "." + HowToDefine);

    private Encoding With(EncoderFallback encoderFallback, DecoderFallback decoderFallback)
    {
        var copy = (Encoding)Clone();
        copy.EncoderFallback = encoderFallback;
        copy.DecoderFallback = decoderFallback;
        return copy;
    }
}
