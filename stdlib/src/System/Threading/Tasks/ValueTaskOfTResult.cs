using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks.Sources;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>Holds a result, a task or a source.</summary>
[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder<>))]
public readonly struct ValueTask<TResult> : IEquatable<ValueTask<TResult>>
{
    private readonly Task<TResult> _task;
    private readonly IValueTaskSource<TResult> _source;
    private readonly TResult _result;
    private readonly short _token;

    public ValueTask(TResult result) => _result = result;

    public ValueTask(Task<TResult> task) => _task = task ?? throw new ArgumentNullException(nameof(task));

    public ValueTask(IValueTaskSource<TResult> source, short token)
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

    public TResult Result =>
        _task != null ? _task.FinishWithResult() : _source != null ? _source.GetResult(_token) : _result;

    public Task<TResult> AsTask() => _task ?? (_source == null ? Task.FromResult(_result) : Adapt(this));

    public ValueTask<TResult> Preserve() => _source == null ? this : new ValueTask<TResult>(AsTask());

    public ValueTaskAwaiter<TResult> GetAwaiter() => new ValueTaskAwaiter<TResult>(this);

    public ConfiguredValueTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext);

    public bool Equals(ValueTask<TResult> other) =>
        _task == other._task && _source == other._source && _token == other._token
        && EqualityComparer<TResult>.Default.Equals(_result, other._result);

    public override bool Equals(object obj) => obj is ValueTask<TResult> other && Equals(other);

    public override int GetHashCode() => ((object)_task ?? (object)_source ?? _result)?.GetHashCode() ?? 0;

    public override string ToString() => IsCompletedSuccessfully ? Result?.ToString() ?? "" : "";

    public static bool operator ==(ValueTask<TResult> left, ValueTask<TResult> right) => left.Equals(right);

    public static bool operator !=(ValueTask<TResult> left, ValueTask<TResult> right) => !left.Equals(right);

    internal void Resume(IResumable resumable, bool keepsPlace)
    {
        if (_source == null)
            Resumption.After(_task, resumable, keepsPlace);
        else
            _source.OnCompleted(SourceContinuation.RunWork, resumable, _token, SourceContinuation.Flags(keepsPlace));
    }

    private static Task<TResult> Adapt(ValueTask<TResult> pending)
    {
        var task = new Task<TResult>();
        Action settle = () =>
        {
            TResult result = default;
            try
            {
                result = pending.Result;
            }
            catch (Exception failure)
            {
                task.TrySetThrown(failure);
            }
            task.TrySetResult(result);
        };
        if (pending.IsCompleted)
            settle();
        else
            pending.Resume(ActionResumable.For(settle, flows: false), keepsPlace: false);
        return task;
    }
}
