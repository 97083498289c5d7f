using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Minics.Locks;

namespace Minics.Tasks;

/// <summary>
/// The callbacks of a source, which run newest first. Its own lock guards it, and no callback runs under that.
/// </summary>
internal sealed class CancellationCallbacks(CancellationToken token)
{
    public readonly CancellationToken Token = token;
    public volatile Thread RunningThread;

    private CancellationCallback _newest;
    private CancellationCallback _running;

    /// <summary>Completes when the running callback returns. Null unless someone waits for that.</summary>
    private Task _returned;

    public bool IsEmpty
    {
        get
        {
            using (new BriefLock(this))
                return _newest == null;
        }
    }

    /// <summary>
    /// Fails once the token is cancelled. Whoever cancels sets the flag and then takes the lock, so a callback is
    /// either refused here or found there.
    /// </summary>
    public bool TryAdd(CancellationCallback callback)
    {
        using (new BriefLock(this))
        {
            if (Token.IsCancellationRequested)
                return false;
            callback.List = this;
            callback.IsListed = true;
            callback.Older = _newest;
            _newest?.Newer = callback;
            _newest = callback;
            return true;
        }
    }

    public bool Remove(CancellationCallback callback)
    {
        using (new BriefLock(this))
        {
            if (!callback.IsListed)
                return false;
            Unlink(callback);
            callback.Forget();
            return true;
        }
    }

    public void Clear()
    {
        using (new BriefLock(this))
        {
            while (_newest is { } callback)
            {
                Unlink(callback);
                callback.Forget();
            }
        }
    }

    /// <summary>A task for the end of this callback if another thread is running it, and otherwise null.</summary>
    public Task Returned(CancellationCallback callback)
    {
        using (new BriefLock(this))
        {
            if (_running != callback || RunningThread == Thread.CurrentThread)
                return null;
            return _returned ??= new Task(state: null, TaskCreationOptions.RunContinuationsAsynchronously);
        }
    }

    public void RunAll(bool throwOnFirstException)
    {
        List<Exception> failures = null;
        while (BeginNext() is { } callback)
        {
            try
            {
                callback.Run();
            }
            catch (Exception failure) when (!throwOnFirstException)
            {
                (failures ??= []).Add(failure);
            }
            finally
            {
                EndRunning();
            }
        }
        if (failures != null)
            throw new AggregateException(failures);
    }

    private CancellationCallback BeginNext()
    {
        using (new BriefLock(this))
        {
            RunningThread = null;
            _running = _newest;
            if (_running != null)
                Unlink(_running);
            return _running;
        }
    }

    private void EndRunning()
    {
        Task returned;
        using (new BriefLock(this))
        {
            _running.Forget();
            _running = null;
            returned = _returned;
            _returned = null;
        }
        returned?.TrySetResult();
    }

    private void Unlink(CancellationCallback callback)
    {
        callback.Older?.Newer = callback.Newer;
        if (callback.Newer != null)
            callback.Newer.Older = callback.Older;
        else
            _newest = callback.Older;
        callback.Older = null;
        callback.Newer = null;
        callback.IsListed = false;
    }
}
