using System.Runtime.Serialization;

namespace System.IO;

public class IOException : SystemException
{
    private const string DefaultMessage = "I/O error occurred.";

    public IOException() : base(DefaultMessage) { }

    public IOException(string message) : base(message ?? DefaultMessage) { }

    public IOException(string message, Exception innerException) : base(message ?? DefaultMessage, innerException) { }

    public IOException(string message, int hresult) : this(message) => HResult = hresult;

    protected IOException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
