namespace System.Threading;

public class ThreadInterruptedException : SystemException
{
    private const string DefaultMessage = "Thread was interrupted from a waiting state.";

    public ThreadInterruptedException() : base(DefaultMessage) { }

    public ThreadInterruptedException(string message) : base(message ?? DefaultMessage) { }

    public ThreadInterruptedException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }
}
