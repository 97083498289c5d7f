using Minics;

namespace System.Text;

public class UnicodeEncoding : Encoding
{
    public UnicodeEncoding() : this(false, true) { }

    public UnicodeEncoding(bool bigEndian, bool byteOrderMark)
        : base(bigEndian ? Transcoding.Utf16BigEndian : Transcoding.Utf16, byteOrderMark) { }
}
