using System.Runtime.Serialization;

namespace System;

public class SystemException : Exception
{
    private const string DefaultMessage = "System error.";

    public SystemException() : base(DefaultMessage) { }

    public SystemException(string message) : base(message ?? DefaultMessage) { }

    public SystemException(string message, Exception innerException) : base(message ?? DefaultMessage, innerException) { }

    protected SystemException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }
}
