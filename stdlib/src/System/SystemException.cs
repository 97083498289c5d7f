using System.Runtime.Serialization;

namespace System;

public class SystemException : Exception
{
    private const string DefaultMessage = "System error.";

    public SystemException() : base(DefaultMessage) { }

    public SystemException(string message) : base(message) { }

    public SystemException(string message, Exception innerException) : base(message, innerException) { }

    protected SystemException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }
}
