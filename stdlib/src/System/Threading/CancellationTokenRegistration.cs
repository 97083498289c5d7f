using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

public readonly struct CancellationTokenRegistration
    : IDisposable, IAsyncDisposable, IEquatable<CancellationTokenRegistration>
{
    private readonly CancellationCallback _callback;

    internal CancellationTokenRegistration(CancellationCallback callback) => _callback = callback;

    public CancellationToken Token => _callback == null ? default : _callback.List.Token;

    public bool Unregister() => _callback != null && _callback.List.Remove(_callback);

    public void Dispose() => UnregisterOrAwait()?.Wait();

    public ValueTask DisposeAsync() => UnregisterOrAwait() is { } returned ? new ValueTask(returned) : default;

    public bool Equals(CancellationTokenRegistration other) => _callback == other._callback;

    public override bool Equals(object obj) => obj is CancellationTokenRegistration other && Equals(other);

    public override int GetHashCode() => _callback?.GetHashCode() ?? 0;

    public static bool operator ==(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        left.Equals(right);

    public static bool operator !=(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        !left.Equals(right);

    private Task UnregisterOrAwait() => Unregister() ? null : _callback?.List.Returned(_callback);
}
