using Minics;

namespace System.Text;

public class UnicodeEncoding : Encoding
{
    public const int CharSize = 2;

    public UnicodeEncoding() : this(false, true) { }

    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }

    public UnicodeEncoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidBytes)
        : base(bigEndian ? Transcoding.Utf16BigEndian : Transcoding.Utf16, byteOrderMark, throwOnInvalidBytes) { }
}
