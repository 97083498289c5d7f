// Tasks as a library: statuses, exceptions and their messages, cancellation, timers and blocking waits.
static async Task Try(string name, Func<Task> work)
{
    try { await work(); Console.WriteLine($"{name}: done"); }
    catch (Exception e) { Console.WriteLine($"{name}: {e.GetType().Name}: {e.Message}"); }
}
static Task Do(Action action) { action(); return Task.CompletedTask; }
static async Task<int> After(int milliseconds, Task earlier) { await Task.Delay(milliseconds); await earlier; Console.Write(milliseconds + " "); return milliseconds; }

Task<int> soon = After(1, Task.CompletedTask), later = After(60, soon);
Console.WriteLine(string.Join(",", await Task.WhenAll(After(240, later), soon, later)));
static int Sum(int from, int to) => to - from < 2 ? from : Task.Run(() => Sum(from, (from + to) / 2)).Result + Sum((from + to) / 2, to);
Console.WriteLine(Task.Run(() => Sum(0, 8)).Result + " " + await Task.Run(async () => { await Task.Yield(); return "unwrapped"; }));

var cold = new Task<int>(() => 6);
Task<string> next = cold.ContinueWith(t => "then " + t.Result * 7);
Task skipped = cold.ContinueWith(_ => Console.WriteLine("never"), TaskContinuationOptions.OnlyOnFaulted);
Console.WriteLine($"{cold.Status} {next.Status}");
cold.Start();
Console.WriteLine(await next);
await Try("skipped", () => skipped);
await Try("restart", () => Do(cold.Start));

Task first = Task.FromException(new FormatException("one")), second = Task.Run(new Action(() => throw new ArgumentException("two")));
await Try("await all", () => Task.WhenAll(first, second));
await Try("wait all", () => Do(() => Task.WaitAll(first, second, skipped)));
var nested = new AggregateException("outer", new AggregateException(first.Exception.InnerException), second.Exception.InnerException);
Console.WriteLine($"{nested.Message} | {nested.Flatten().Message} | {first.Exception.GetBaseException().Message} | {second.Status}");
await Try("handle", () => Do(() => nested.Flatten().Handle(e => e is FormatException)));

var source = new CancellationTokenSource();
using var linked = CancellationTokenSource.CreateLinkedTokenSource(source.Token, CancellationToken.None);
source.Token.Register(() => Console.Write("oldest "));
source.Token.Register(() => Console.Write("dropped ")).Dispose();
linked.Token.Register(() => Console.WriteLine("linked"));
source.Token.Register(state => Console.Write(state), "newest ");
Task forever = Task.Delay(Timeout.Infinite, linked.Token);
source.Cancel();
await Try("delay", () => forever);
await Try("late run", () => Task.Run(() => Console.WriteLine("never"), source.Token));
await Try("thrown", async () => { await Task.Yield(); source.Token.ThrowIfCancellationRequested(); });
await Try("wait", () => Do(forever.Wait));
var timed = new CancellationTokenSource();
await Try("polling", () => Task.Run(() => { timed.CancelAfter(20); while (true) timed.Token.ThrowIfCancellationRequested(); }, timed.Token));

var promise = new TaskCompletionSource<int>();
await Try("timeout", () => promise.Task.WaitAsync(TimeSpan.FromMilliseconds(5)));
Console.WriteLine($"{promise.Task.Wait(5)} {Task.WaitAny(promise.Task, Task.Delay(1))}");
int ticks = 0;
using (new Timer(_ => { if (Interlocked.Increment(ref ticks) == 3) promise.SetResult(3); }, null, 1, 5)) Console.WriteLine(promise.Task.Result);
await Try("twice", () => Do(() => promise.SetResult(4)));

var gate = new SemaphoreSlim(2, 2);
int inside = 0, most = 0;
object guard = new();
await Task.WhenAll(Enumerable.Range(0, 6).Select(async _ =>
{
    await gate.WaitAsync();
    lock (guard) most = Math.Max(most, ++inside);
    await Task.Delay(20);
    lock (guard) inside--;
    gate.Release();
}));
Console.WriteLine($"{most} {gate.CurrentCount} {Monitor.IsEntered(guard)}");
await Try("release", () => Do(() => gate.Release()));
await Try("exit", () => Do(() => Monitor.Exit(guard)));

long total = 0;
Console.WriteLine(Parallel.For(1, 101, i => Interlocked.Add(ref total, i)).IsCompleted + " " + total);
await Try("parallel", () => Do(() => Parallel.ForEach(["x"], item => throw new FormatException(item))));
static async ValueTask<int> Maybe(bool suspend) { if (suspend) await Task.Yield(); return 5; }
Console.WriteLine($"{Maybe(false).IsCompletedSuccessfully} {await Maybe(true).AsTask() + await Maybe(true).ConfigureAwait(false)}");
