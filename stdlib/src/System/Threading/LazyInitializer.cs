namespace System.Threading;

public static class LazyInitializer
{
    public static T EnsureInitialized<T>(ref T target) where T : class =>
        Volatile.Read(ref target) ?? Publish(ref target, Lazy<T>.CreateDefault());

    public static T EnsureInitialized<T>(ref T target, Func<T> valueFactory) where T : class =>
        Volatile.Read(ref target) ?? Publish(ref target, NotNull(valueFactory()));

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock) =>
        EnsureInitialized(ref target, ref initialized, ref syncLock, Lazy<T>.CreateDefault);

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock, Func<T> valueFactory)
    {
        if (Volatile.Read(ref initialized))
            return target;
        lock (syncLock ?? Publish(ref syncLock, new object()))
        {
            if (!initialized)
            {
                target = valueFactory();
                Volatile.Write(ref initialized, true);
            }
            return target;
        }
    }

    public static T EnsureInitialized<T>(ref T target, ref object syncLock, Func<T> valueFactory) where T : class
    {
        if (Volatile.Read(ref target) is { } existing)
            return existing;
        lock (syncLock ?? Publish(ref syncLock, new object()))
        {
            if (target == null)
                Volatile.Write(ref target, NotNull(valueFactory()));
            return target;
        }
    }

    /// <summary>Stores a value unless another thread has, and gives whichever is stored.</summary>
    internal static T Publish<T>(ref T target, T value) where T : class =>
        Interlocked.CompareExchange(ref target, value, null) ?? value;

    private static T NotNull<T>(T value) where T : class =>
        value ?? throw new InvalidOperationException("ValueFactory returned null.");
}
