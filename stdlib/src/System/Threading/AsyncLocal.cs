using Minics.Tasks;

namespace System.Threading;

public sealed class AsyncLocal<T> : IAsyncLocal
{
    private readonly Action<AsyncLocalValueChangedArgs<T>> _listener;

    public AsyncLocal() { }

    public AsyncLocal(Action<AsyncLocalValueChangedArgs<T>> valueChangedHandler) => _listener = valueChangedHandler;

    public T Value
    {
        get => Unbox(Flow.Current.Context?.ValueOf(this));
        set => ExecutionContext.SetValue(this, value);
    }

    bool IAsyncLocal.HasListener => _listener != null;

    void IAsyncLocal.NotifyChange(object previous, object current, bool isSwitch) =>
        _listener?.Invoke(new AsyncLocalValueChangedArgs<T>(Unbox(previous), Unbox(current), isSwitch));

    private static T Unbox(object value) => value == null ? default : (T)value;
}
