using System.Threading.Tasks;

namespace System.Threading;

public readonly struct CancellationTokenRegistration : IDisposable, IAsyncDisposable
{
    private readonly CancellationTokenSource.Callback _callback;

    internal CancellationTokenRegistration(CancellationTokenSource.Callback callback) => _callback = callback;

    public CancellationToken Token => new CancellationToken(_callback?.Source);

    public bool Unregister() => _callback != null && _callback.Unlink() != null;

    public void Dispose() => Unregister();

    public ValueTask DisposeAsync()
    {
        Unregister();
        return default;
    }
}
