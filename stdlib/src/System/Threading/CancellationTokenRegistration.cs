using System.Threading.Tasks;

namespace System.Threading;

public readonly struct CancellationTokenRegistration : IDisposable, IAsyncDisposable, IEquatable<CancellationTokenRegistration>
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

    public bool Equals(CancellationTokenRegistration other) => _callback == other._callback;

    public override bool Equals(object obj) => obj is CancellationTokenRegistration other && Equals(other);

    public override int GetHashCode() => _callback?.GetHashCode() ?? 0;

    public static bool operator ==(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        left.Equals(right);

    public static bool operator !=(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        !left.Equals(right);
}
