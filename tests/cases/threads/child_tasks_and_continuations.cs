// A parent waits for its attached children, and continuations obey each of their options.
const TaskCreationOptions Attached = TaskCreationOptions.AttachedToParent;
using var release = new ManualResetEventSlim();
Task parent = Task.Factory.StartNew(() =>
{
    Task.Factory.StartNew(() => { release.Wait(); throw new FormatException("child"); }, Attached);
    try { Task.Factory.StartNew(() => throw new IOException("seen"), Attached).Wait(); }
    catch (AggregateException) { }
});
SpinWait.SpinUntil(() => parent.Status == TaskStatus.WaitingForChildrenToComplete);
release.Set();
await parent.ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
Console.WriteLine($"{parent.Status} {parent.Exception.InnerExceptions.Count} {parent.Exception.InnerException.Message}");

var never = new TaskCompletionSource();
await Task.Run(() => { _ = new TaskCompletionSource(Attached); });
Console.WriteLine("Task.Run denies children");

using var source = new CancellationTokenSource();
Task eager = never.Task.ContinueWith(_ => { }, source.Token);
Task lazy = never.Task.ContinueWith(_ => { }, source.Token, TaskContinuationOptions.LazyCancellation, TaskScheduler.Default);
Task vetoed = never.Task.ContinueWith(_ => { }, TaskContinuationOptions.OnlyOnFaulted);
int ranOn = 0;
Task inline = never.Task.ContinueWith(_ => ranOn = Environment.CurrentManagedThreadId, TaskContinuationOptions.ExecuteSynchronously);
Task<bool> own = never.Task.ContinueWith(_ => Thread.CurrentThread.IsThreadPoolThread, TaskContinuationOptions.LongRunning);
source.Cancel();
Console.WriteLine($"{eager.Status} {lazy.Status}");
never.SetResult();
Console.WriteLine($"{ranOn == Environment.CurrentManagedThreadId} {vetoed.Status} pooled {await own}");
await Task.WhenAny(lazy);
Console.WriteLine(lazy.Status);

var first = new TaskCompletionSource<int>();
Task<int> chain = first.Task;
for (int i = 0; i < 20_000; i++)
    chain = chain.ContinueWith(before => before.Result + 1, TaskContinuationOptions.ExecuteSynchronously);
first.SetResult(0);
Console.WriteLine(await chain);

Task<int>[] mixed = [Task.FromResult(1), Task.FromException<int>(new IOException()), Task.Run(() => 3)];
Console.WriteLine(await Task.Factory.ContinueWhenAll(mixed, all => string.Join(",", all.Select(task => task.Status))));
Console.WriteLine(await Task<int>.Factory.ContinueWhenAny(mixed, task => task.Result));

Task<string> begun = Task.Factory.FromAsync(
    (int n, AsyncCallback callback, object state) =>
    {
        var done = new TaskCompletionSource<int>(state);
        Task.Run(() => { done.SetResult(n * 2); callback(done.Task); });
        return done.Task;
    },
    result => $"{((Task<int>)result).Result} {result.AsyncState}", 21, "state");
Console.WriteLine(await begun);
Console.WriteLine(await Task.Factory.FromAsync(Task.Delay(5), result => result.IsCompleted));

static int Fibonacci(int n)
{
    if (n < 2) return n;
    Task<int> left = Task.Run(() => Fibonacci(n - 1)), right = Task.Run(() => Fibonacci(n - 2));
    return left.Result + right.Result;
}
Console.WriteLine(Fibonacci(17));
