using System.Runtime.Serialization;

namespace System.IO;

public class IOException : SystemException
{
    public IOException() : base("I/O error occurred.") { }

    public IOException(string message) : base(message) { }

    public IOException(string message, Exception innerException) : base(message, innerException) { }

    public IOException(string message, int hresult) : this(message) => HResult = hresult;

    protected IOException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
