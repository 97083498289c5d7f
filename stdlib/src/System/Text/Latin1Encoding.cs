using Minics;

namespace System.Text;

internal class Latin1Encoding : Encoding
{
    private Latin1Encoding() : base(Transcoding.Latin1, false, false) => _encoderFallback = EncoderLatin1BestFitFallback.Instance;

    /// <summary>The type of `Encoding.Latin1`, whose name programs print.</summary>
    internal sealed class Latin1EncodingSealed : Latin1Encoding { }
}
