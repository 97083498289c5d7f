using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics;

/// <summary>Runs the work of an asynchronous method at once, and gives its outcome as a finished task.</summary>
internal static class Immediate
{
    public static Task<T> Run<T>(Func<T> work, CancellationToken token = default(CancellationToken))
    {
        if (token.IsCancellationRequested)
            return Task.FromCanceled<T>(token);
        try
        {
            return Task.FromResult(work());
        }
        catch (Exception failure)
        {
            return Task.FromException<T>(failure);
        }
    }

    public static Task Do(Action work, CancellationToken token = default(CancellationToken)) => Run(() =>
    {
        work();
        return true;
    }, token);

    /// <summary>As <see cref="Run"/>, but what the work throws reaches the caller.</summary>
    public static Task<T> Call<T>(Func<T> work, CancellationToken token) =>
        token.IsCancellationRequested ? Task.FromCanceled<T>(token) : Task.FromResult(work());

    public static Task Call(Action work)
    {
        work();
        return Task.CompletedTask;
    }
}
