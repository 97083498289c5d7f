using Minics;

namespace System.Text;

internal sealed class Latin1Encoding : Encoding
{
    public Latin1Encoding() : base(Transcoding.Latin1, false) { }
}
