namespace System.Threading;

public class ThreadStateException : SystemException
{
    private const string DefaultMessage = "Thread was in an invalid state for the operation being executed.";

    public ThreadStateException() : base(DefaultMessage) { }

    public ThreadStateException(string message) : base(message ?? DefaultMessage) { }

    public ThreadStateException(string message, Exception innerException) : base(message ?? DefaultMessage, innerException) { }
}
