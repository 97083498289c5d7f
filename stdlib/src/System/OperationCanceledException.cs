using System.Threading;

namespace System;

public class OperationCanceledException : SystemException
{
    private const string DefaultMessage = "The operation was canceled.";

    public OperationCanceledException() : base(DefaultMessage) { }

    public OperationCanceledException(string message) : base(message ?? DefaultMessage) { }

    public OperationCanceledException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }

    public OperationCanceledException(CancellationToken token) : this(null, null, token) { }

    public OperationCanceledException(string message, CancellationToken token) : this(message, null, token) { }

    public OperationCanceledException(string message, Exception innerException, CancellationToken token)
        : this(message, innerException) => CancellationToken = token;

    public CancellationToken CancellationToken { get; }
}
