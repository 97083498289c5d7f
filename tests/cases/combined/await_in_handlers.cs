// Await inside catch and finally, with jumps, returns, rethrows and async iterators passing through them.
using System.Runtime.CompilerServices;

static async Task Log(string text) { await Task.Yield(); Console.Write(text + " "); }

static async Task<int> Jumps()
{
    for (int i = 0; ; i++)
    {
        try
        {
            try
            {
                if (i == 0) continue;
                if (i == 1) throw new InvalidOperationException("one");
                if (i == 3) return i * 10;
                await Log("body");
            }
            catch (InvalidOperationException e) when (e.Message == "one") { await Log("caught " + e.Message); continue; }
            catch (ArgumentException) { Console.Write("never"); }
            finally { await Log("inner" + i); }
            await Log("after");
        }
        finally { await Log("outer" + i); i += 0; }
    }
}
Console.WriteLine(await Jumps());

static async Task Rethrow(bool replace)
{
    try { throw new FormatException("first"); }
    catch
    {
        await Log("handling");
        try { throw new ArgumentException("second"); }
        catch (ArgumentException) { await Log("nested"); if (replace) throw; }
        throw;
    }
    finally { Console.Write("plain "); }
}
foreach (bool replace in new[] { false, true })
{
    try { await Rethrow(replace); }
    catch (Exception e) { Console.WriteLine(e.Message); }
}

static async Task<string> Typed<T>(Exception thrown) where T : Exception
{
    string state = "start";
    try { try { await Log("t"); state = "thrown"; throw thrown; } catch (T e) { await Log("T"); return state + e.GetType().Name; } }
    catch (Exception) { return state + " other"; }
}
Console.WriteLine(await Typed<FormatException>(new FormatException()) + await Typed<FormatException>(new Exception()));

static async IAsyncEnumerable<int> Numbers(int limit, [EnumeratorCancellation] CancellationToken token = default)
{
    await using var outer = new Resource("outer");
    try
    {
        for (int i = 0; i < limit; i++)
        {
            token.ThrowIfCancellationRequested();
            await using (new Resource("r" + i)) { yield return i; await Task.Yield(); }
            if (i == 2) yield break;
        }
    }
    finally { Console.Write("sync "); }
}
await foreach (int n in Numbers(9)) Console.Write(n + " ");
Console.WriteLine();
await foreach (int n in Numbers(9)) { Console.Write(n + " "); if (n == 1) break; }
Console.WriteLine();
var source = new CancellationTokenSource();
try { await foreach (int n in Numbers(9, new CancellationTokenSource().Token).WithCancellation(source.Token)) source.Cancel(); }
catch (OperationCanceledException) { Console.WriteLine("cancelled"); }
var unstarted = Numbers(1).GetAsyncEnumerator();
await unstarted.DisposeAsync();
Console.WriteLine(await unstarted.MoveNextAsync());

class Resource(string name) : IAsyncDisposable
{
    public async ValueTask DisposeAsync() { await Task.Yield(); Console.Write($"~{name} "); }
}
