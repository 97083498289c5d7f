using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Collections.Immutable;

/// <summary>Each change works on the collection that it has read, and starts again if that has been replaced.</summary>
public static class ImmutableInterlocked
{
    public static bool Update<T>(ref T location, Func<T, T> transformer) where T : class
    {
        ArgumentNullException.ThrowIfNull(transformer);
        return Update(ref location, (value, transform) => transform(value), transformer);
    }

    public static bool Update<T, TArg>(ref T location, Func<T, TArg, T> transformer, TArg transformerArgument)
        where T : class
        where TArg : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(transformer);
        while (true)
        {
            T seen = Volatile.Read(ref location);
            T changed = transformer(seen, transformerArgument);
            if (ReferenceEquals(seen, changed))
                return false;
            if (TryReplace(ref location, seen, changed))
                return true;
        }
    }

    public static bool Update<T>(ref ImmutableArray<T> location, Func<ImmutableArray<T>, ImmutableArray<T>> transformer)
    {
        ArgumentNullException.ThrowIfNull(transformer);
        return Update(ref location, (value, transform) => transform(value), transformer);
    }

    public static bool Update<T, TArg>(
        ref ImmutableArray<T> location,
        Func<ImmutableArray<T>, TArg, ImmutableArray<T>> transformer,
        TArg transformerArgument)
        where TArg : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(transformer);
        return Update(
            ref ItemsOf(ref location),
            (T[] items, TArg argument) => transformer(new ImmutableArray<T>(items), argument)._items,
            transformerArgument);
    }

    public static ImmutableArray<T> InterlockedExchange<T>(ref ImmutableArray<T> location, ImmutableArray<T> value) =>
        new(Interlocked.Exchange(ref ItemsOf(ref location), value._items));

    public static ImmutableArray<T> InterlockedCompareExchange<T>(
        ref ImmutableArray<T> location, ImmutableArray<T> value, ImmutableArray<T> comparand) =>
        new(Interlocked.CompareExchange(ref ItemsOf(ref location), value._items, comparand._items));

    public static bool InterlockedInitialize<T>(ref ImmutableArray<T> location, ImmutableArray<T> value) =>
        InterlockedCompareExchange(ref location, value, default).IsDefault;

    public static TValue GetOrAdd<TKey, TValue, TArg>(
        ref ImmutableDictionary<TKey, TValue> location,
        TKey key,
        Func<TKey, TArg, TValue> valueFactory,
        TArg factoryArgument)
        where TArg : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return Read(ref location).TryGetValue(key, out TValue value)
            ? value
            : GetOrAdd(ref location, key, valueFactory(key, factoryArgument));
    }

    public static TValue GetOrAdd<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, Func<TKey, TValue> valueFactory)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return GetOrAdd(ref location, key, (missing, make) => make(missing), valueFactory);
    }

    public static TValue GetOrAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue value)
    {
        while (true)
        {
            ImmutableDictionary<TKey, TValue> seen = Read(ref location);
            if (seen.TryGetValue(key, out TValue present))
                return present;
            if (TryReplace(ref location, seen, seen.Add(key, value)))
                return value;
        }
    }

    public static TValue AddOrUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location,
        TKey key,
        Func<TKey, TValue> addValueFactory,
        Func<TKey, TValue, TValue> updateValueFactory)
    {
        ArgumentNullException.ThrowIfNull(addValueFactory);
        ArgumentNullException.ThrowIfNull(updateValueFactory);
        while (true)
        {
            ImmutableDictionary<TKey, TValue> seen = Read(ref location);
            bool isPresent = seen.TryGetValue(key, out TValue present);
            TValue value = isPresent ? updateValueFactory(key, present) : addValueFactory(key);
            ImmutableDictionary<TKey, TValue> changed = seen.SetItem(key, value);
            if (changed == seen)
                return present;
            if (TryReplace(ref location, seen, changed))
                return value;
        }
    }

    public static TValue AddOrUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location,
        TKey key,
        TValue addValue,
        Func<TKey, TValue, TValue> updateValueFactory) =>
        AddOrUpdate(ref location, key, _ => addValue, updateValueFactory);

    public static bool TryAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue value)
    {
        while (true)
        {
            ImmutableDictionary<TKey, TValue> seen = Read(ref location);
            if (seen.ContainsKey(key))
                return false;
            if (TryReplace(ref location, seen, seen.Add(key, value)))
                return true;
        }
    }

    public static bool TryUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue newValue, TValue comparisonValue)
    {
        while (true)
        {
            ImmutableDictionary<TKey, TValue> seen = Read(ref location);
            if (!seen.TryGetValue(key, out TValue present)
                || !EqualityComparer<TValue>.Default.Equals(present, comparisonValue))
                return false;
            if (TryReplace(ref location, seen, seen.SetItem(key, newValue)))
                return true;
        }
    }

    public static bool TryRemove<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, out TValue value)
    {
        while (true)
        {
            ImmutableDictionary<TKey, TValue> seen = Read(ref location);
            if (!seen.TryGetValue(key, out value))
                return false;
            if (TryReplace(ref location, seen, seen.Remove(key)))
                return true;
        }
    }

    public static void Push<T>(ref ImmutableStack<T> location, T value)
    {
        Read(ref location);
        Update(ref location, (stack, item) => stack.Push(item), value);
    }

    public static bool TryPop<T>(ref ImmutableStack<T> location, out T value)
    {
        while (Read(ref location) is { IsEmpty: false } seen)
        {
            if (TryReplace(ref location, seen, seen.Pop(out value)))
                return true;
        }
        value = default;
        return false;
    }

    public static void Enqueue<T>(ref ImmutableQueue<T> location, T value)
    {
        Read(ref location);
        Update(ref location, (queue, item) => queue.Enqueue(item), value);
    }

    public static bool TryDequeue<T>(ref ImmutableQueue<T> location, out T value)
    {
        while (Read(ref location) is { IsEmpty: false } seen)
        {
            if (TryReplace(ref location, seen, seen.Dequeue(out value)))
                return true;
        }
        value = default;
        return false;
    }

    private static T Read<T>(ref T location) where T : class =>
        Volatile.Read(ref location) ?? throw new ArgumentNullException(nameof(location));

    private static bool TryReplace<T>(ref T location, T seen, T changed) where T : class =>
        ReferenceEquals(Interlocked.CompareExchange(ref location, changed, seen), seen);

    private static ref T[] ItemsOf<T>(ref ImmutableArray<T> array) => ref Unsafe.AsRef(in array._items);
}
