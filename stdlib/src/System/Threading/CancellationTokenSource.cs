using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

public class CancellationTokenSource : IDisposable
{
    private static CancellationTokenSource s_canceled;

    // The flag is set, and each of the next three fields, with a fence before the other is read. So whoever sets
    // the field sees the flag, or whoever cancels sees the field.
    private volatile int _isCanceled;
    private volatile CancellationCallbacks _callbacks;
    private volatile ITimer _timer;
    private volatile ManualResetEvent _handle;

    private CancellationTokenRegistration[] _links;
    private volatile bool _isDisposed;

    public CancellationTokenSource() { }

    public CancellationTokenSource(TimeSpan delay) =>
        StartTimer(Waits.Milliseconds(delay, nameof(delay), Waits.LongestTimer), null);

    public CancellationTokenSource(TimeSpan delay, TimeProvider timeProvider)
    {
        ArgumentNullException.ThrowIfNull(timeProvider, nameof(timeProvider));
        StartTimer(Waits.Milliseconds(delay, nameof(delay), Waits.LongestTimer), timeProvider);
    }

    public CancellationTokenSource(int millisecondsDelay)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsDelay, Timeout.Infinite, nameof(millisecondsDelay));
        StartTimer(millisecondsDelay, null);
    }

    public bool IsCancellationRequested => _isCanceled != 0;

    public CancellationToken Token
    {
        get
        {
            ThrowIfDisposed();
            return new CancellationToken(this);
        }
    }

    internal static CancellationTokenSource Canceled =>
        s_canceled ?? LazyInitializer.Publish(ref s_canceled, new CancellationTokenSource(0));

    internal WaitHandle WaitHandle
    {
        get
        {
            ThrowIfDisposed();
            if (_handle == null)
                Interlocked.CompareExchange(ref _handle, new ManualResetEvent(false), null);
            if (IsCancellationRequested)
                _handle.Set();
            return _handle;
        }
    }

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) => Link([token]);

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token1, CancellationToken token2) =>
        Link([token1, token2]);

    public static CancellationTokenSource CreateLinkedTokenSource(params ReadOnlySpan<CancellationToken> tokens) =>
        Link(tokens);

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens) =>
        Link(tokens ?? throw new ArgumentNullException(nameof(tokens)));

    public void Cancel() => Cancel(false);

    public void Cancel(bool throwOnFirstException)
    {
        ThrowIfDisposed();
        if (TryMarkCanceled())
            _callbacks?.RunAll(throwOnFirstException);
    }

    public Task CancelAsync()
    {
        if (_isDisposed)
            return Task.FromException(Disposed());
        if (!TryMarkCanceled() || _callbacks is not { IsEmpty: false } callbacks)
            return Task.CompletedTask;
        return Task.Run(() => callbacks.RunAll(throwOnFirstException: false));
    }

    public void CancelAfter(TimeSpan delay) => SetTimer(Waits.Milliseconds(delay, nameof(delay), Waits.LongestTimer));

    public void CancelAfter(int millisecondsDelay)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsDelay, Timeout.Infinite, nameof(millisecondsDelay));
        SetTimer(millisecondsDelay);
    }

    public bool TryReset()
    {
        ThrowIfDisposed();
        if (IsCancellationRequested || _timer is not (null or TimerEntry))
            return false;
        // Once its callbacks have ended, a disposed timer can no longer cancel.
        if (Interlocked.Exchange(ref _timer, null) is { } timer && !timer.DisposeAsync().IsCompleted)
            return false;
        if (IsCancellationRequested)
            return false;
        _callbacks?.Clear();
        return true;
    }

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing)
    {
        if (!disposing || _isDisposed)
            return;
        foreach (CancellationTokenRegistration link in _links ?? [])
            link.Dispose();
        _isDisposed = true;
        _timer?.Dispose();
        _callbacks = null;
    }

    internal CancellationTokenRegistration Register(CancellationCallback callback)
    {
        var token = new CancellationToken(this);
        if (!IsCancellationRequested)
        {
            if (_isDisposed)
                return default;
            CancellationCallbacks callbacks = _callbacks;
            if (callbacks == null)
            {
                var created = new CancellationCallbacks(token);
                callbacks = Interlocked.CompareExchange(ref _callbacks, created, null) ?? created;
            }
            if (callbacks.TryAdd(callback))
                return new CancellationTokenRegistration(callback);
        }
        callback.Call(token);
        return default;
    }

    private static CancellationTokenSource Link(ReadOnlySpan<CancellationToken> tokens)
    {
        if (tokens.Length == 0)
            throw new ArgumentException("No tokens were supplied.");
        var linked = new CancellationTokenSource { _links = new CancellationTokenRegistration[tokens.Length] };
        for (int i = 0; i < tokens.Length; i++)
            linked._links[i] = tokens[i].UnsafeRegister(CancelQuietly, linked);
        return linked;
    }

    /// <summary>A timer or a link may find the source disposed of, which is no fault.</summary>
    private static void CancelQuietly(object state)
    {
        var source = (CancellationTokenSource)state;
        if (source.TryMarkCanceled())
            source._callbacks?.RunAll(throwOnFirstException: false);
    }

    private static Exception Disposed() =>
        new ObjectDisposedException(null, "The CancellationTokenSource has been disposed.");

    private bool TryMarkCanceled()
    {
        if (Interlocked.Exchange(ref _isCanceled, 1) != 0)
            return false;
        _timer?.Dispose();
        _handle?.Set();
        return true;
    }

    private void StartTimer(long milliseconds, TimeProvider provider)
    {
        if (milliseconds == 0)
            _isCanceled = 1;
        else
            _timer = TimerEntry.Start(provider, CancelQuietly, this, milliseconds);
    }

    private void SetTimer(long milliseconds)
    {
        ThrowIfDisposed();
        if (_timer == null)
            Interlocked.CompareExchange(ref _timer, new TimerEntry(CancelQuietly, this), null);
        if (!IsCancellationRequested)
            _timer?.Change(TimeSpan.FromMilliseconds(milliseconds), Timeout.InfiniteTimeSpan);
    }

    private void ThrowIfDisposed()
    {
        if (_isDisposed)
            throw Disposed();
    }
}
