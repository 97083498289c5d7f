using System.Threading;
using Minics.Tasks;

namespace System;

public class Lazy<T>
{
    private Func<T> _factory;
    private readonly bool _keepsFailure;
    private readonly bool _isExclusive = true;
    private bool _isCreating;
    private object _gate;
    private Exception _failure;
    private T _value;

    public Lazy() => _factory = Activator.CreateInstance<T>;

    public Lazy(T value) => _value = value;

    public Lazy(bool isThreadSafe) : this(ModeOf(isThreadSafe)) { }

    public Lazy(LazyThreadSafetyMode mode) : this() => _isExclusive = IsExclusive(mode);

    public Lazy(Func<T> valueFactory) : this(valueFactory, LazyThreadSafetyMode.ExecutionAndPublication) { }

    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory, ModeOf(isThreadSafe)) { }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
    {
        ArgumentNullException.ThrowIfNull(valueFactory, nameof(valueFactory));
        _factory = valueFactory;
        _isExclusive = IsExclusive(mode);
        _keepsFailure = mode != LazyThreadSafetyMode.PublicationOnly;
    }

    public bool IsValueCreated => _factory == null;

    public T Value => _factory == null ? _value : Create();

    public override string ToString() => IsValueCreated ? _value.ToString() : "Value is not created.";

    private static LazyThreadSafetyMode ModeOf(bool isThreadSafe) =>
        isThreadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None;

    private static bool IsExclusive(LazyThreadSafetyMode mode) =>
        mode is >= LazyThreadSafetyMode.None and <= LazyThreadSafetyMode.ExecutionAndPublication
            ? mode == LazyThreadSafetyMode.ExecutionAndPublication
            : throw new ArgumentOutOfRangeException(nameof(mode), "The mode argument specifies an invalid value.");

    private T Create()
    {
        if (!_isExclusive)
            return RunFactory();
        HeldLocks.Enter(_gate ??= new object());
        try
        {
            return IsValueCreated ? _value : RunFactory();
        }
        finally
        {
            HeldLocks.TryRelease(_gate);
        }
    }

    private T RunFactory()
    {
        if (_failure != null)
            Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(_failure);
        if (_isCreating && _keepsFailure)
            throw new InvalidOperationException("ValueFactory attempted to access the Value property of this instance.");
        _isCreating = true;
        try
        {
            T value = _factory();
            if (!IsValueCreated)
                (_value, _factory) = (value, null);
            return _value;
        }
        catch (Exception failure) when (_keepsFailure)
        {
            _failure = failure;
            throw;
        }
    }
}
