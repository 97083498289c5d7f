using Minics;

namespace System.Text;

public class UTF8Encoding : Encoding
{
    public UTF8Encoding() : this(false) { }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : this(encoderShouldEmitUTF8Identifier, false) { }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
        : base(Transcoding.Utf8, encoderShouldEmitUTF8Identifier, throwOnInvalidBytes) { }

    /// <summary>The type of `Encoding.UTF8`, whose name programs print.</summary>
    internal sealed class UTF8EncodingSealed(bool hasPreamble) : UTF8Encoding(hasPreamble) { }
}
