// `await` in handlers, in disposal and in asynchronous iteration.
using System.Runtime.CompilerServices;
using static System.Console;

async IAsyncEnumerable<T> G<T>(T[] a, [EnumeratorCancellation] CancellationToken c = default)
{
    await using var r = new R("o");
    try
    {
        foreach (var x in a)
        {
            try
            {
                await Task.Yield();
                Func<T> f = () => x;
                yield return f();
            }
            finally
            {
                await Task.Delay(1);
                Write("f");
            }
        }
    }
    finally
    {
        Write("F");
    }
}

await foreach (var(a, b)in G([(1, 2), (3, 4)]).WithCancellation(default).ConfigureAwait(false))
{
    Write(a + b);
    if (a == 1)
        continue;
    break;
}

await using (new R("a"))
await using (R q = new("b"), w = null)
{
}

for (int i = 0; i < 3; i++)
{
    try
    {
        try
        {
            if (i == 0)
                continue;
            if (i == 1)
                throw new Exception("x");
            goto end;
        }
        catch (Exception e)when (e.Message is ['x'])
        {
            await Task.Yield();
            Write("c");
            throw;
        }
        finally
        {
            await Task.Yield();
            Write(i);
        }
    }
    catch
    {
        Write("C");
    }
}

end:
    WriteLine();
await foreach (var x in new Pat())
    Write(x);
await using (new PD())
{
}

class R(string n) : IAsyncDisposable
{
    public async ValueTask DisposeAsync()
    {
        await Task.Yield();
        Write("d" + n);
    }
}

class Pat
{
    int i;
    public Pat GetAsyncEnumerator(int k = 0) => this;
    public Task<bool> MoveNextAsync() => Task.FromResult(i++ < 2);
    public int Current => i;

    public Task DisposeAsync()
    {
        Write("pd");
        return Task.CompletedTask;
    }
}

struct PD
{
    public Task DisposeAsync(params int[] r)
    {
        Write("PD");
        return Task.CompletedTask;
    }
}
