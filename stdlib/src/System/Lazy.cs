using System.Threading;

namespace System;

public class Lazy<T>
{
    private Func<T> _factory;
    private readonly bool _keepsFailure;
    private bool _isCreating;
    private Exception _failure;
    private T _value;

    public Lazy() => _factory = Activator.CreateInstance<T>;

    public Lazy(T value) => _value = value;

    public Lazy(bool isThreadSafe) : this() { }

    public Lazy(LazyThreadSafetyMode mode) : this() { }

    public Lazy(Func<T> valueFactory) : this(valueFactory, LazyThreadSafetyMode.None) { }

    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory) { }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
    {
        ArgumentNullException.ThrowIfNull(valueFactory, nameof(valueFactory));
        _factory = valueFactory;
        _keepsFailure = mode != LazyThreadSafetyMode.PublicationOnly;
    }

    public bool IsValueCreated => _factory == null;

    public T Value => _factory == null ? _value : Create();

    public override string ToString() => IsValueCreated ? _value.ToString() : "Value is not created.";

    private T Create()
    {
        if (_failure != null)
            Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(_failure);
        if (_isCreating && _keepsFailure)
            throw new InvalidOperationException("ValueFactory attempted to access the Value property of this instance.");
        _isCreating = true;
        try
        {
            _value = _factory();
            _factory = null;
            return _value;
        }
        catch (Exception failure) when (_keepsFailure)
        {
            _failure = failure;
            throw;
        }
    }
}
