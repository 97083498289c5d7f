using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

public sealed class PeriodicTimer : IDisposable
{
    private readonly WaitQueue<bool> _waiting = new WaitQueue<bool>();
    private readonly Timer _timer;
    private bool _hasTicked;
    private bool _isDisposed;

    public PeriodicTimer(TimeSpan period)
    {
        if (Scheduler.Milliseconds(period, nameof(period)) == 0)
            throw new ArgumentOutOfRangeException(nameof(period));
        _timer = new Timer(_ => _hasTicked = _waiting.Next()?.TrySetResult(true) != true, null, period, period);
    }

    public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        if (cancellationToken.IsCancellationRequested)
            return new ValueTask<bool>(Task.FromCanceled<bool>(cancellationToken));
        if (!_isDisposed && !_hasTicked)
            return new ValueTask<bool>(_waiting.Join(cancellationToken));
        _hasTicked = false;
        return new ValueTask<bool>(!_isDisposed);
    }

    public void Dispose()
    {
        _isDisposed = true;
        _timer.Dispose();
        _waiting.Next()?.TrySetResult(false);
    }
}
