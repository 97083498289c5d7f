using System.Runtime.ExceptionServices;
using Minics.Tasks;

namespace System.Threading.Tasks.Sources;

public struct ManualResetValueTaskSourceCore<TResult>
{
    private Action<object> _continuation;
    private object _state;
    private ExceptionDispatchInfo _failure;
    private TResult _result;
    private ValueTaskSourceStatus _status;

    public bool RunContinuationsAsynchronously { get; set; }

    public short Version { get; private set; }

    public void Reset() => this = new ManualResetValueTaskSourceCore<TResult>
    {
        RunContinuationsAsynchronously = RunContinuationsAsynchronously,
        Version = (short)(Version + 1),
    };

    public void SetResult(TResult result)
    {
        _result = result;
        Complete(ValueTaskSourceStatus.Succeeded);
    }

    public void SetException(Exception error)
    {
        _failure = ExceptionDispatchInfo.Capture(error);
        Complete(error is OperationCanceledException ? ValueTaskSourceStatus.Canceled : ValueTaskSourceStatus.Faulted);
    }

    public ValueTaskSourceStatus GetStatus(short token)
    {
        Require(token == Version);
        return _status;
    }

    public TResult GetResult(short token)
    {
        Require(GetStatus(token) != ValueTaskSourceStatus.Pending);
        _failure?.Throw();
        return _result;
    }

    public void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags)
    {
        ArgumentNullException.ThrowIfNull(continuation, nameof(continuation));
        Require(token == Version && (object)_continuation == null);
        _continuation = continuation;
        _state = state;
        if (_status != ValueTaskSourceStatus.Pending)
            Post(continuation, state);
    }

    private static void Post(Action<object> continuation, object state) => Scheduler.Post(() => continuation(state));

    private static void Require(bool condition)
    {
        if (!condition)
            throw new InvalidOperationException();
    }

    private void Complete(ValueTaskSourceStatus status)
    {
        Require(_status == ValueTaskSourceStatus.Pending);
        _status = status;
        if ((object)_continuation == null)
            return;
        if (RunContinuationsAsynchronously)
            Post(_continuation, _state);
        else
            _continuation(_state);
    }
}
