namespace System.Threading;

public class BarrierPostPhaseException : Exception
{
    public BarrierPostPhaseException() : this(null, null) { }

    public BarrierPostPhaseException(string message) : this(message, null) { }

    public BarrierPostPhaseException(Exception innerException) : this(null, innerException) { }

    public BarrierPostPhaseException(string message, Exception innerException)
        : base(message ?? "The postPhaseAction failed with an exception.", innerException) { }
}
