using Minics;

namespace System.Text;

public class ASCIIEncoding : Encoding
{
    public ASCIIEncoding() : base(Transcoding.Ascii, false, false) { }

    /// <summary>The type of `Encoding.ASCII`, whose name programs print.</summary>
    internal sealed class ASCIIEncodingSealed : ASCIIEncoding { }
}
