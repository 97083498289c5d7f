namespace System.Threading;

public class SemaphoreFullException : SystemException
{
    private const string DefaultMessage =
        "Adding the specified count to the semaphore would cause it to exceed its maximum count.";

    public SemaphoreFullException() : base(DefaultMessage) { }

    public SemaphoreFullException(string message) : base(message ?? DefaultMessage) { }

    public SemaphoreFullException(string message, Exception innerException) : base(message ?? DefaultMessage, innerException) { }
}
