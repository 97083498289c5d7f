using System.Runtime.Serialization;

namespace System;

public class ApplicationException : Exception
{
    private const string DefaultMessage = "Error in the application.";

    public ApplicationException() : base(DefaultMessage) { }

    public ApplicationException(string message) : base(message) { }

    public ApplicationException(string message, Exception innerException) : base(message, innerException) { }

    protected ApplicationException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }
}
