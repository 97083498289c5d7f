using Minics;
using Minics.Tasks;

namespace System.Threading;

public readonly struct CancellationToken : IEquatable<CancellationToken>
{
    private static CancellationTokenSource s_neverCanceled;

    private readonly CancellationTokenSource _source;

    internal CancellationToken(CancellationTokenSource source) => _source = source;

    public CancellationToken(bool canceled) => _source = canceled ? CancellationTokenSource.Canceled : null;

    public static CancellationToken None => default;

    public bool IsCancellationRequested => _source != null && _source.IsCancellationRequested;

    public bool CanBeCanceled => _source != null;

    public WaitHandle WaitHandle =>
        (_source ?? s_neverCanceled ?? LazyInitializer.Publish(ref s_neverCanceled, new())).WaitHandle;

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested)
            throw new OperationCanceledException(this);
    }

    public CancellationTokenRegistration Register(Action callback) => Register(callback, false);

    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext) =>
        Add(callback, null, flows: true, useSynchronizationContext);

    public CancellationTokenRegistration Register(Action<object> callback, object state) =>
        Register(callback, state, false);

    public CancellationTokenRegistration Register(
        Action<object> callback, object state, bool useSynchronizationContext) =>
        Add(callback, state, flows: true, useSynchronizationContext);

    public CancellationTokenRegistration Register(Action<object, CancellationToken> callback, object state) =>
        Add(callback, state, flows: true, synchronizes: false);

    public CancellationTokenRegistration UnsafeRegister(Action<object> callback, object state) =>
        Add(callback, state, flows: false, synchronizes: false);

    public CancellationTokenRegistration UnsafeRegister(Action<object, CancellationToken> callback, object state) =>
        Add(callback, state, flows: false, synchronizes: false);

    public bool Equals(CancellationToken other) => _source == other._source;

    public override bool Equals(object other) => other is CancellationToken token && Equals(token);

    public override int GetHashCode() => _source == null ? 0 : _source.GetHashCode();

    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Equals(right);

    public static bool operator !=(CancellationToken left, CancellationToken right) => !left.Equals(right);

    private CancellationTokenRegistration Add(Delegate callback, object state, bool flows, bool synchronizes)
    {
        if (callback is null)
            Throw.Null(nameof(callback));
        if (_source == null)
            return default;
        return _source.Register(new CancellationCallback(callback, state)
        {
            Context = flows ? ExecutionContext.Capture() : null,
            Synchronization = synchronizes ? SynchronizationContext.Current : null,
        });
    }
}
