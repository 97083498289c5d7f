using System.Collections.Generic;

namespace System.Threading;

public class ThreadLocal<T> : IDisposable
{
    private readonly Dictionary<Thread, T> _values = new Dictionary<Thread, T>();
    private readonly Func<T> _factory;

    public ThreadLocal() { }

    public ThreadLocal(bool trackAllValues) { }

    public ThreadLocal(Func<T> valueFactory) => _factory = valueFactory ?? throw new ArgumentNullException(nameof(valueFactory));

    public ThreadLocal(Func<T> valueFactory, bool trackAllValues) : this(valueFactory) { }

    public bool IsValueCreated => _values.ContainsKey(Thread.CurrentThread);
    public IList<T> Values => new List<T>(_values.Values);

    public T Value
    {
        get => _values.TryGetValue(Thread.CurrentThread, out T value) ? value : Value = _factory == null ? default : _factory();
        set => _values[Thread.CurrentThread] = value;
    }

    public void Dispose() => _values.Clear();

    public override string ToString() => Value.ToString();
}
