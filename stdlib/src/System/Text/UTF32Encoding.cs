using Minics;

namespace System.Text;

public sealed class UTF32Encoding : Encoding
{
    public UTF32Encoding() : base(Transcoding.Utf32, true) { }
}
