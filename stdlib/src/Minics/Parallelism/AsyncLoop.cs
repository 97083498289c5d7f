using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Parallelism;

/// <summary>
/// Members take turns at one enumerator, and each recruits the next once it has an item. The last to leave ends the
/// loop. The bodies' token is cancelled by the caller's, and by any failure.
/// </summary>
internal sealed class AsyncLoop<T>
{
    private readonly Task _completion = new();
    private readonly SemaphoreSlim _turn = new(1);
    private readonly List<Exception> _failures = [];
    private readonly Func<T, CancellationToken, ValueTask> _body;
    private readonly TaskScheduler _scheduler;
    private readonly CancellationToken _callersToken;
    private readonly CancellationTokenSource _cancellation;
    private IAsyncEnumerator<T> _items;
    private int _vacancies;
    private int _members;

    private AsyncLoop(ParallelOptions options, Func<T, CancellationToken, ValueTask> body)
    {
        _body = body;
        _scheduler = options.EffectiveScheduler;
        _vacancies = options.EffectiveDegree(Environment.ProcessorCount);
        _callersToken = options.CancellationToken;
        _cancellation = CancellationTokenSource.CreateLinkedTokenSource(_callersToken);
    }

    public static Task Start(
        IAsyncEnumerable<T> source, ParallelOptions options, Func<T, CancellationToken, ValueTask> body)
    {
        if (options.CancellationToken.IsCancellationRequested)
            return Task.FromCanceled(options.CancellationToken);
        var loop = new AsyncLoop<T>(options, body);
        try
        {
            loop._items = source.GetAsyncEnumerator(loop._cancellation.Token);
        }
        catch (Exception failure)
        {
            loop._cancellation.Dispose();
            return Task.FromException(failure);
        }
        loop.Recruit();
        return loop._completion;
    }

    /// <summary>Only the newest member calls this, once.</summary>
    private void Recruit()
    {
        if (_vacancies-- <= 0)
            return;
        Interlocked.Increment(ref _members);
        Task.Factory.StartNew(Participate, default, TaskCreationOptions.DenyChildAttach, _scheduler);
    }

    private async Task Participate()
    {
        try
        {
            CancellationToken token = _cancellation.Token;
            for (bool isNewest = true; !token.IsCancellationRequested; isNewest = false)
            {
                T item;
                await _turn.WaitAsync();
                try
                {
                    if (token.IsCancellationRequested || !await _items.MoveNextAsync())
                        break;
                    item = _items.Current;
                }
                finally
                {
                    _turn.Release();
                }
                if (isNewest)
                    Recruit();
                await _body(item, token);
            }
        }
        catch (Exception failure)
        {
            Fail(failure);
        }
        if (Interlocked.Decrement(ref _members) == 0)
            await End();
    }

    private void Fail(Exception failure)
    {
        lock (_failures)
            _failures.Add(failure);
        try
        {
            _cancellation.Cancel();
        }
        catch (AggregateException ofCallbacks)
        {
            lock (_failures)
                _failures.AddRange(ofCallbacks.InnerExceptions);
        }
    }

    private async Task End()
    {
        try
        {
            await _items.DisposeAsync();
        }
        catch (Exception failure)
        {
            Fail(failure);
        }
        _cancellation.Dispose();
        if (_callersToken.IsCancellationRequested)
            _completion.TrySetCanceled(_callersToken);
        else if (_failures.Count > 0)
            _completion.TrySetExceptions(_failures);
        else
            _completion.TrySetResult();
    }
}
