namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    private readonly object _trace;

    private ExceptionDispatchInfo(Exception source)
    {
        SourceException = source;
        _trace = source._trace;
    }

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return new ExceptionDispatchInfo(source);
    }

    public static void Throw(Exception source) => Capture(source).Throw();

    public void Throw()
    {
        SourceException._trace = _trace;
        SourceException._keepTrace = true;
        throw SourceException;
    }
}
