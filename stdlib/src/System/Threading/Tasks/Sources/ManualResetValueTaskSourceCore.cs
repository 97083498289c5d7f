using System.Runtime.ExceptionServices;
using Minics.Tasks;

namespace System.Threading.Tasks.Sources;

/// <remarks>
/// The awaiter and the completer each set a flag by one atomic operation, after writing their own fields. The second
/// of them sees the other's flag, and calls the continuation.
/// </remarks>
public struct ManualResetValueTaskSourceCore<TResult>
{
    private const int Awaited = 1;
    private const int Completed = 2;

    private volatile int _flags;
    private SourceContinuation _continuation;
    private ExceptionDispatchInfo _failure;
    private TResult _result;

    public bool RunContinuationsAsynchronously { readonly get; set; }

    public short Version { readonly get; private set; }

    public void Reset()
    {
        Version++;
        _continuation = default;
        _failure = null;
        _result = default;
        _flags = 0;
    }

    public void SetResult(TResult result)
    {
        _result = result;
        Complete();
    }

    public void SetException(Exception error)
    {
        _failure = ExceptionDispatchInfo.Capture(error);
        Complete();
    }

    public ValueTaskSourceStatus GetStatus(short token)
    {
        Require(token == Version);
        if ((_flags & Completed) == 0)
            return ValueTaskSourceStatus.Pending;
        if (_failure == null)
            return ValueTaskSourceStatus.Succeeded;
        return _failure.SourceException is OperationCanceledException
            ? ValueTaskSourceStatus.Canceled
            : ValueTaskSourceStatus.Faulted;
    }

    public TResult GetResult(short token)
    {
        Require(token == Version && (_flags & Completed) != 0);
        _failure?.Throw();
        return _result;
    }

    public void OnCompleted(
        Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags)
    {
        ArgumentNullException.ThrowIfNull(continuation, nameof(continuation));
        Require(token == Version && (_flags & Awaited) == 0);
        _continuation = new SourceContinuation(continuation, state, flags);
        if (Interlocked.Add(ref _flags, Awaited) != Awaited)
            _continuation.Run(mayInline: false);
    }

    private static void Require(bool condition)
    {
        if (!condition)
            throw new InvalidOperationException();
    }

    private void Complete()
    {
        Require((_flags & Completed) == 0);
        if (Interlocked.Add(ref _flags, Completed) != Completed)
            _continuation.Run(mayInline: !RunContinuationsAsynchronously);
    }
}
