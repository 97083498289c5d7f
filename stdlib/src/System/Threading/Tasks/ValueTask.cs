using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading.Tasks.Sources;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>Holds nothing if it has succeeded, and otherwise a task or a source.</summary>
[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder))]
public readonly struct ValueTask : IEquatable<ValueTask>
{
    private readonly Task _task;
    private readonly IValueTaskSource _source;
    private readonly short _token;

    public ValueTask(Task task) => _task = task ?? throw new ArgumentNullException(nameof(task));

    public ValueTask(IValueTaskSource source, short token)
    {
        _source = source ?? throw new ArgumentNullException(nameof(source));
        _token = token;
    }

    public bool IsCompleted => _task != null ? _task.IsCompleted : SourceStatus != ValueTaskSourceStatus.Pending;

    public bool IsCompletedSuccessfully =>
        _task != null ? _task.IsCompletedSuccessfully : SourceStatus == ValueTaskSourceStatus.Succeeded;

    public bool IsFaulted => _task != null ? _task.IsFaulted : SourceStatus == ValueTaskSourceStatus.Faulted;

    public bool IsCanceled => _task != null ? _task.IsCanceled : SourceStatus == ValueTaskSourceStatus.Canceled;

    private ValueTaskSourceStatus SourceStatus =>
        _source == null ? ValueTaskSourceStatus.Succeeded : _source.GetStatus(_token);

    public static ValueTask CompletedTask => default;

    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new ValueTask<TResult>(result);

    public static ValueTask FromException(Exception exception) => new ValueTask(Task.FromException(exception));

    public static ValueTask<TResult> FromException<TResult>(Exception exception) =>
        new ValueTask<TResult>(Task.FromException<TResult>(exception));

    public static ValueTask FromCanceled(CancellationToken cancellationToken) =>
        new ValueTask(Task.FromCanceled(cancellationToken));

    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        new ValueTask<TResult>(Task.FromCanceled<TResult>(cancellationToken));

    public Task AsTask() => _task ?? (_source == null ? Task.CompletedTask : Adapt(_source, _token));

    public ValueTask Preserve() => _source == null ? this : new ValueTask(AsTask());

    public ValueTaskAwaiter GetAwaiter() => new ValueTaskAwaiter(this);

    public ConfiguredValueTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext);

    public bool Equals(ValueTask other) => _task == other._task && _source == other._source && _token == other._token;

    public override bool Equals(object obj) => obj is ValueTask other && Equals(other);

    public override int GetHashCode() => ((object)_task ?? _source)?.GetHashCode() ?? 0;

    public static bool operator ==(ValueTask left, ValueTask right) => left.Equals(right);

    public static bool operator !=(ValueTask left, ValueTask right) => !left.Equals(right);

    [StackTraceHidden]
    internal void Finish()
    {
        _task?.Finish();
        _source?.GetResult(_token);
    }

    internal void Resume(IResumable resumable, bool keepsPlace)
    {
        if (_source == null)
            Resumption.After(_task, resumable, keepsPlace);
        else
            _source.OnCompleted(SourceContinuation.RunWork, resumable, _token, SourceContinuation.Flags(keepsPlace));
    }

    private static Task Adapt(IValueTaskSource source, short token)
    {
        var task = new Task();
        Action settle = () =>
        {
            try
            {
                source.GetResult(token);
            }
            catch (Exception failure)
            {
                task.TrySetThrown(failure);
            }
            task.TrySetResult();
        };
        if (source.GetStatus(token) == ValueTaskSourceStatus.Pending)
            new ValueTask(source, token).Resume(ActionResumable.For(settle, flows: false), keepsPlace: false);
        else
            settle();
        return task;
    }
}
