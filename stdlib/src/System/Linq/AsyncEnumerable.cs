using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

public static class AsyncEnumerable
{
    public static IAsyncEnumerable<TSource> ToAsyncEnumerable<TSource>(this IEnumerable<TSource> source) =>
        Adapt(source ?? throw new ArgumentNullException(nameof(source)));

    public static ValueTask<List<TSource>> ToListAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        Collect(source ?? throw new ArgumentNullException(nameof(source)), items => items, cancellationToken);

    public static ValueTask<TSource[]> ToArrayAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        Collect(source ?? throw new ArgumentNullException(nameof(source)), items => items.ToArray(), cancellationToken);

    private static async IAsyncEnumerable<T> Adapt<T>(IEnumerable<T> source)
    {
        foreach (T item in source)
            yield return item;
    }

    private static async ValueTask<TResult> Collect<T, TResult>(
        IAsyncEnumerable<T> source, Func<List<T>, TResult> finish, CancellationToken token)
    {
        var items = new List<T>();
        await foreach (T item in source.WithCancellation(token))
            items.Add(item);
        return finish(items);
    }
}
