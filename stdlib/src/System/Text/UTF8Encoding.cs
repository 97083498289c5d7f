using Minics;

namespace System.Text;

public class UTF8Encoding : Encoding
{
    public UTF8Encoding() : this(false) { }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : base(Transcoding.Utf8, encoderShouldEmitUTF8Identifier) { }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes) : this(encoderShouldEmitUTF8Identifier)
    {
        if (throwOnInvalidBytes)
            throw Errors.Unsupported("an encoding that throws on invalid bytes");
    }
}
