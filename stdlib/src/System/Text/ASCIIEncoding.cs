using Minics;

namespace System.Text;

public class ASCIIEncoding : Encoding
{
    public ASCIIEncoding() : base(Transcoding.Ascii, false) { }
}
