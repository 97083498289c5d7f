using Minics;

namespace System.Text;

public sealed class UTF32Encoding : Encoding
{
    public UTF32Encoding() : this(false, true) { }

    public UTF32Encoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }

    public UTF32Encoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidCharacters)
        : base(bigEndian ? Transcoding.Utf32BigEndian : Transcoding.Utf32, byteOrderMark, throwOnInvalidCharacters) { }
}
