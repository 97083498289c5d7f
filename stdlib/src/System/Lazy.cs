using System.Runtime.ExceptionServices;
using System.Threading;

namespace System;

public class Lazy<T>
{
    /// <summary>Null once the value has been written.</summary>
    private volatile Recipe _recipe;
    private T _value;

    public Lazy() : this(LazyThreadSafetyMode.ExecutionAndPublication) { }

    public Lazy(T value) => _value = value;

    public Lazy(bool isThreadSafe) : this(ModeOf(isThreadSafe)) { }

    public Lazy(LazyThreadSafetyMode mode) => _recipe = new Recipe(null, mode);

    public Lazy(Func<T> valueFactory) : this(valueFactory, LazyThreadSafetyMode.ExecutionAndPublication) { }

    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory, ModeOf(isThreadSafe)) { }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode) =>
        _recipe = new Recipe(valueFactory ?? throw new ArgumentNullException(nameof(valueFactory)), mode);

    public bool IsValueCreated => _recipe == null;

    public T Value => _recipe is { } recipe ? Create(recipe) : _value;

    public override string ToString() => IsValueCreated ? _value.ToString() : "Value is not created.";

    internal static T CreateDefault()
    {
        try
        {
            return Activator.CreateInstance<T>();
        }
        catch (MissingMethodException)
        {
            throw new MissingMemberException(
                "The lazily-initialized type does not have a public, parameterless constructor.");
        }
    }

    private static LazyThreadSafetyMode ModeOf(bool isThreadSafe) =>
        isThreadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None;

    private T Create(Recipe recipe)
    {
        if (recipe.Mode == LazyThreadSafetyMode.None)
            return Publish(recipe.RunOnce());
        if (recipe.Mode == LazyThreadSafetyMode.ExecutionAndPublication)
        {
            lock (recipe)
                return IsValueCreated ? _value : Publish(recipe.RunOnce());
        }
        T candidate = recipe.Run();
        lock (recipe)
            return IsValueCreated ? _value : Publish(candidate);
    }

    private T Publish(T value)
    {
        _value = value;
        _recipe = null;
        return value;
    }

    /// <summary>A null factory stands for the default constructor, whose failure is not kept.</summary>
    private sealed class Recipe(Func<T> factory, LazyThreadSafetyMode mode)
    {
        public readonly LazyThreadSafetyMode Mode = (uint)mode <= (uint)LazyThreadSafetyMode.ExecutionAndPublication
            ? mode
            : throw new ArgumentOutOfRangeException(nameof(mode), "The mode argument specifies an invalid value.");

        private bool _hasBegun;
        private ExceptionDispatchInfo _failure;

        public T Run() => factory == null ? CreateDefault() : factory();

        public T RunOnce()
        {
            if (factory == null)
                return CreateDefault();
            _failure?.Throw();
            try
            {
                if (_hasBegun)
                    throw new InvalidOperationException(
                        "ValueFactory attempted to access the Value property of this instance.");
                _hasBegun = true;
                return factory();
            }
            catch (Exception failure)
            {
                _failure = ExceptionDispatchInfo.Capture(failure);
                throw;
            }
        }
    }
}
