using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>
/// Races a task against a timer and a token. Once it is over it holds nothing, and the task drops it.
/// </summary>
internal sealed class LimitedWait<TResult> : IContinuation
{
    private volatile Task<TResult> _proxy = new();

    public ContinuationKind Kind => _proxy == null ? ContinuationKind.Spent : ContinuationKind.Inline;

    public static Task<TResult> Start(Task task, long timeout, TimeProvider provider, CancellationToken token)
    {
        if (token.IsCancellationRequested)
            return Task.FromCanceled<TResult>(token);
        if (timeout == 0)
            return Task.FromException<TResult>(new TimeoutException());
        var wait = new LimitedWait<TResult>();
        Task<TResult> proxy = wait._proxy;
        task.Then(wait);
        ITimer timer = timeout == Timeout.Infinite ? null : TimerEntry.Start(provider, wait.Expire, null, timeout);
        CancellationTokenRegistration registration = token.UnsafeRegister(wait.Cancel, null);
        proxy.Then(() =>
        {
            timer?.Dispose();
            registration.Unregister();
        });
        return proxy;
    }

    public void Continue(Task completed, bool mayInline) => End()?.TryEndLike(completed, mayInline);

    private void Expire(object state) => End()?.TrySetException(new TimeoutException());

    private void Cancel(object state, CancellationToken token) => End()?.TrySetCanceled(token);

    private Task<TResult> End() => Interlocked.Exchange(ref _proxy, null);
}
