// Completion, cancellation, timeouts and wake-ups race each other, and nothing is lost or happens twice.
// An argument gives the number of rounds, for a longer run.
int rounds = args.Length > 0 ? int.Parse(args[0]) : 150;
var random = new Random(17);

void Race(params Action[] rivals)
{
    int[] delays = Array.ConvertAll(rivals, _ => random.Next(60));
    Task.WaitAll(rivals.Select((rival, i) => Task.Run(() => { Thread.SpinWait(delays[i]); rival(); })));
}
void Report(string name, Func<bool> round) => Console.WriteLine($"{name}: {Enumerable.Range(0, rounds).Count(_ => !round())} faults");

Report("completion", () =>
{
    var source = new TaskCompletionSource<int>();
    var continuations = new Task[4];
    int wins = 0, calls = 0;
    async Task Await(int i) { await Task.WhenAny(source.Task); Interlocked.Increment(ref calls); }
    void Win(bool isWon) => Interlocked.Add(ref wins, isWon ? 1 : source.Task.IsCompleted ? 0 : 9);
    Race(
        () => Win(source.TrySetResult(1)), () => { continuations[0] = Await(0); continuations[1] = Await(1); },
        () => Win(source.TrySetCanceled()), () => { continuations[2] = Await(2); continuations[3] = Await(3); });
    Task.WaitAll(continuations);
    return wins == 1 && calls == 4;
});
Report("cancellation", () =>
{
    var source = new CancellationTokenSource();
    int kept = 0, dropped = 0;
    bool isUnregistered = false;
    Task delay = null;
    Race(
        source.Cancel, () => source.Token.Register(() => kept++), () => delay = Task.Delay(-1, source.Token),
        () => isUnregistered = source.Token.Register(() => dropped++).Unregister());
    return kept == 1 && dropped == (isUnregistered ? 0 : 1) && Task.WaitAny(delay) == 0;
});
Report("start or cancel", () =>
{
    var source = new CancellationTokenSource();
    var before = new TaskCompletionSource();
    int runs = 0;
    Task next = before.Task.ContinueWith(_ => runs++, source.Token);
    Race(before.SetResult, source.Cancel);
    Task.WaitAny(next);
    return runs == (next.IsCanceled ? 0 : 1);
});
Report("semaphore", () =>
{
    var semaphore = new SemaphoreSlim(0);
    var source = new CancellationTokenSource();
    Task waiter = null;
    Race(() => waiter = semaphore.WaitAsync(source.Token), () => semaphore.Release(), source.Cancel);
    Task.WaitAny(waiter);
    return semaphore.CurrentCount == (waiter.IsCanceled ? 1 : 0);
});
Report("wake-up", () =>
{
    using var done = new ManualResetEventSlim();
    Thread.SpinWait(random.Next(1500));
    ThreadPool.QueueUserWorkItem(_ => Task.Run(done.Set));
    return done.Wait(60_000);
});
Report("nested loops", () =>
{
    int count = 0, size = random.Next(30);
    Parallel.For(0, size, _ => Parallel.ForEach(Enumerable.Range(0, size).Where(n => n >= 0), _ => Interlocked.Increment(ref count)));
    return count == size * size;
});
Report("iterator", () =>
{
    static async IAsyncEnumerable<int> Items() { for (int i = 1; i <= 6; i++) yield return await Task.Run(() => i); }
    return Items().ToBlockingEnumerable().Sum() == 21;
});
