using Minics;

namespace System.Text;

public class UTF8Encoding : Encoding
{
    public UTF8Encoding() : this(false) { }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : base(Transcoding.Utf8, encoderShouldEmitUTF8Identifier) { }
}
