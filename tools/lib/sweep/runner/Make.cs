using System;
using System.Collections.Generic;

namespace Sweep;

/// For samples that take more than one expression.
public static class Make
{
    public static T With<T>(T value, Action<T> change)
    {
        change(value);
        return value;
    }

    public static T Disposed<T>(T value) where T : IDisposable
    {
        value.Dispose();
        return value;
    }

    public static T Filled<T, TKey, TValue>(T dictionary, TKey[] keys, TValue[] values)
        where T : IDictionary<TKey, TValue>
    {
        for (int i = 0; i < keys.Length; i++) dictionary[keys[i]] = values[i];
        return dictionary;
    }

    /// A sequence that is no collection, so that it has no short cuts.
    public static IEnumerable<T> Lazily<T>(T[] items)
    {
        foreach (T item in items) yield return item;
    }

    public static async IAsyncEnumerable<T> Asynchronously<T>(T[] items)
    {
        foreach (T item in items) yield return await System.Threading.Tasks.Task.FromResult(item);
    }
}
