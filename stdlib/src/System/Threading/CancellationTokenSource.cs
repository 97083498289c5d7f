using System.Collections.Generic;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

public class CancellationTokenSource : IDisposable
{
    private static CancellationTokenSource s_canceled;

    private Callback _newest;
    private Alarm _alarm;
    private List<CancellationTokenRegistration> _links;
    private bool _isCanceled;
    private bool _isDisposed;

    public CancellationTokenSource() { }

    public CancellationTokenSource(TimeSpan delay) : this(Scheduler.Milliseconds(delay, nameof(delay))) { }

    public CancellationTokenSource(int millisecondsDelay)
    {
        if (millisecondsDelay == 0)
            Cancel();
        else
            CancelAfter(millisecondsDelay);
    }

    internal static CancellationTokenSource Canceled => s_canceled ??= new CancellationTokenSource(0);

    public bool IsCancellationRequested
    {
        get
        {
            // A counted loop has no poll of its own, and may rely on a token to end it.
            Scheduler.Poll();
            return _isCanceled;
        }
    }

    internal bool HasBeenCanceled => _isCanceled;

    public CancellationToken Token
    {
        get
        {
            ThrowIfDisposed();
            return new CancellationToken(this);
        }
    }

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) =>
        CreateLinkedTokenSource(new[] { token });

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token1, CancellationToken token2) =>
        CreateLinkedTokenSource(new[] { token1, token2 });

    public static CancellationTokenSource CreateLinkedTokenSource(params ReadOnlySpan<CancellationToken> tokens) =>
        CreateLinkedTokenSource(tokens.ToArray());

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens)
    {
        ArgumentNullException.ThrowIfNull(tokens, nameof(tokens));
        if (tokens.Length == 0)
            throw new ArgumentException("No tokens were supplied.");
        var linked = new CancellationTokenSource { _links = new List<CancellationTokenRegistration>() };
        foreach (CancellationToken token in tokens)
            linked._links.Add(token.Register(linked.Cancel));
        return linked;
    }

    public void Cancel() => Cancel(false);

    public void Cancel(bool throwOnFirstException)
    {
        ThrowIfDisposed();
        _isCanceled = true;
        _alarm?.Clear();
        List<Exception> failures = null;
        while (_newest != null)
        {
            try
            {
                _newest.Unlink()();
            }
            catch (Exception failure) when (!throwOnFirstException)
            {
                (failures ??= new List<Exception>()).Add(failure);
            }
        }
        if (failures != null)
            throw new AggregateException(failures);
    }

    public Task CancelAsync()
    {
        if (_isDisposed)
            return Task.FromException(Disposed());
        _isCanceled = true;
        return _newest == null ? Task.CompletedTask : Task.Run(new Action(Cancel));
    }

    public void CancelAfter(TimeSpan delay) => CancelAfter(Scheduler.Milliseconds(delay, nameof(delay)));

    public void CancelAfter(int millisecondsDelay)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsDelay, Timeout.Infinite, nameof(millisecondsDelay));
        ThrowIfDisposed();
        if (!_isCanceled)
            (_alarm ??= new Alarm(Cancel)).Set(millisecondsDelay);
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        _isDisposed = true;
        _alarm?.Clear();
        _links?.ForEach(link => link.Dispose());
    }

    internal CancellationTokenRegistration Register(Action action)
    {
        if (!_isCanceled)
            return new CancellationTokenRegistration(new Callback(this, action));
        action();
        return default;
    }

    private void ThrowIfDisposed()
    {
        if (_isDisposed)
            throw Disposed();
    }

    private static Exception Disposed() =>
        new ObjectDisposedException(null, "The CancellationTokenSource has been disposed.");

    /// <summary>A node in the source's list of callbacks, which run newest first.</summary>
    internal sealed class Callback
    {
        public readonly CancellationTokenSource Source;
        private Action _action;
        private Callback _older;
        private Callback _newer;

        public Callback(CancellationTokenSource source, Action action)
        {
            Source = source;
            _action = action;
            _older = source._newest;
            if (_older != null)
                _older._newer = this;
            source._newest = this;
        }

        /// <summary>Gives the action, or null if it has been taken already.</summary>
        public Action Unlink()
        {
            Action action = _action;
            if (action == null)
                return null;
            if (_older != null)
                _older._newer = _newer;
            if (_newer != null)
                _newer._older = _older;
            else
                Source._newest = _older;
            _action = null;
            _older = _newer = null;
            return action;
        }
    }
}
