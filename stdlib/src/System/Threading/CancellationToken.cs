using Minics.Tasks;

namespace System.Threading;

public readonly struct CancellationToken : IEquatable<CancellationToken>
{
    private readonly CancellationTokenSource _source;

    internal CancellationToken(CancellationTokenSource source) => _source = source;

    public CancellationToken(bool canceled) => _source = canceled ? CancellationTokenSource.Canceled : null;

    public static CancellationToken None => default;

    public bool IsCancellationRequested => _source != null && _source.IsCancellationRequested;

    public bool CanBeCanceled => _source != null;

    /// <summary>Unlike the public property, this never ends the turn.</summary>
    internal bool HasBeenCanceled => _source != null && _source.HasBeenCanceled;

    public WaitHandle WaitHandle
    {
        get
        {
            CancellationToken token = this;
            return new ConditionHandle(() => token.HasBeenCanceled);
        }
    }

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested)
            throw new OperationCanceledException(this);
    }

    public CancellationTokenRegistration Register(Action callback)
    {
        ArgumentNullException.ThrowIfNull(callback, nameof(callback));
        return _source == null ? default : _source.Register(callback);
    }

    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext) => Register(callback);

    public CancellationTokenRegistration Register(Action<object> callback, object state) =>
        Register(callback == null ? null : () => callback(state));

    public CancellationTokenRegistration Register(Action<object, CancellationToken> callback, object state)
    {
        CancellationToken token = this;
        return Register(callback == null ? null : () => callback(state, token));
    }

    public bool Equals(CancellationToken other) => _source == other._source;

    public override bool Equals(object other) => other is CancellationToken token && Equals(token);

    public override int GetHashCode() => _source == null ? 0 : _source.GetHashCode();

    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Equals(right);

    public static bool operator !=(CancellationToken left, CancellationToken right) => !left.Equals(right);
}
