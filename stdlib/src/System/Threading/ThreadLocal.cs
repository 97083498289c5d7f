using System.Collections.Generic;

namespace System.Threading;

public class ThreadLocal<T> : IDisposable
{
    private readonly Func<T> _factory;
    private readonly bool _tracksAll;
    private Dictionary<Thread, T> _values = new Dictionary<Thread, T>();

    public ThreadLocal() { }

    public ThreadLocal(bool trackAllValues) => _tracksAll = trackAllValues;

    public ThreadLocal(Func<T> valueFactory) : this(valueFactory, false) { }

    public ThreadLocal(Func<T> valueFactory, bool trackAllValues) : this(trackAllValues) =>
        _factory = valueFactory ?? throw new ArgumentNullException(nameof(valueFactory));

    public bool IsValueCreated => ByThread.ContainsKey(Thread.CurrentThread);

    public IList<T> Values => _tracksAll
        ? new List<T>(ByThread.Values)
        : throw new InvalidOperationException(
            "The ThreadLocal object is not tracking values. To use the Values property, use a ThreadLocal constructor "
            + "that accepts the trackAllValues parameter and set the parameter to true.");

    public T Value
    {
        get
        {
            if (!ByThread.TryGetValue(Thread.CurrentThread, out T value))
                Value = value = _factory == null ? default : _factory();
            return value;
        }
        set => ByThread[Thread.CurrentThread] = value;
    }

    private Dictionary<Thread, T> ByThread => _values ?? throw new ObjectDisposedException(GetType().FullName);

    public void Dispose() => _values = null;

    public override string ToString() => Value.ToString();
}
