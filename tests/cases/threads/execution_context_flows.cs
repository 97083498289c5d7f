// AsyncLocal values reach all work that is started safely, and no change flows back.
var name = new AsyncLocal<string> { Value = "outer" };

static async Task<string> Through(Action<Action> start, AsyncLocal<string> local)
{
    var seen = new TaskCompletionSource<string>(TaskCreationOptions.RunContinuationsAsynchronously);
    start(() => seen.TrySetResult(local.Value ?? "none"));
    return await seen.Task;
}
Timer timer = null;
Console.WriteLine(string.Join(" ",
    await Through(work => new Thread(() => work()).Start(), name),
    await Through(work => new Thread(() => work()).UnsafeStart(), name),
    await Through(work => ThreadPool.QueueUserWorkItem(_ => work()), name),
    await Through(work => ThreadPool.UnsafeQueueUserWorkItem(_ => work(), null), name),
    await Through(work => timer = new Timer(_ => work(), null, 1, -1), name),
    await Through(work => Task.Delay(1).ContinueWith(_ => work()), name),
    await Through(work => Task.Yield().GetAwaiter().OnCompleted(work), name),
    await Through(work => Task.Yield().GetAwaiter().UnsafeOnCompleted(work), name),
    await Through(work => Parallel.For(0, 9, _ => work()), name)));
timer.Dispose();

using var source = new CancellationTokenSource();
source.Token.Register(() => Console.WriteLine($"registered: {name.Value}"));
source.Token.UnsafeRegister(_ => Console.WriteLine($"unsafely: {name.Value}"), null);
ExecutionContext before = ExecutionContext.Capture();
name.Value = "later";
source.Cancel();
ExecutionContext.Run(before, _ => { Console.WriteLine(name.Value); name.Value = "lost"; }, null);

async Task Change()
{
    name.Value = "inner";
    SynchronizationContext.SetSynchronizationContext(new SynchronizationContext());
    await Task.CompletedTask;
}
await Change();
Console.WriteLine($"{name.Value} {SynchronizationContext.Current == null}");

using (ExecutionContext.SuppressFlow())
    Console.WriteLine($"{ExecutionContext.IsFlowSuppressed()} {ExecutionContext.Capture() == null} {name.Value}");

var watched = new AsyncLocal<int>(change =>
    Console.WriteLine($"{change.PreviousValue} to {change.CurrentValue}, switch {change.ThreadContextChanged}"));
ExecutionContext.Run(before, _ => { watched.Value = 1; watched.Value = 2; }, null);
