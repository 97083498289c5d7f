// No sample may wait for long, nor set off work that fails later.
static partial class Samples
{
    const string Waits = @"^System\.(Threading\.|Timers\.|TimeProvider|Collections\.Concurrent\.Blocking)[\w.+]*:";

    [For(Waits + @"(milliseconds\w*|timeout|dueTime|period|iterations)$")]
    static int[] Milliseconds() => [0, -2, int.MinValue];

    [For(Waits + "(from|to)")]
    static int[] Int32Bounds() => [1, 3, 0, -1];

    [For(Waits)]
    static int[] Counts() => [1, 2, 0, 3, -1, int.MinValue];

    [For(Waits + "(from|to)")]
    static long[] Bounds() => [1L, 3L, 0L, -1L];

    [For(@"\.ForAsync:(from|to)")]
    static T[] GenericBounds<T>() where T : IBinaryInteger<T> => [T.One, T.One + T.One + T.One, T.Zero];

    [For(Waits)]
    static TimeSpan[] Timeouts() => [TimeSpan.Zero, TimeSpan.FromMilliseconds(-2), TimeSpan.MaxValue];

    [For(@"^System\.Threading\.(Monitor|Lock)\.")]
    static object[] Locks() => [new object()];

    static CancellationToken[] Tokens() =>
        [CancellationToken.None, new CancellationTokenSource().Token, new CancellationToken(true)];

    static CancellationTokenSource[] TokenSources() =>
    [
        new CancellationTokenSource(), With(new CancellationTokenSource(), s => s.Cancel()),
        Disposed(new CancellationTokenSource()),
    ];

    static Task[] Tasks() =>
        [Task.CompletedTask, Task.FromException(new FormatException()), Task.FromCanceled(new CancellationToken(true))];

    static Task<T>[] ResultTasks<T>() =>
    [
        Task.FromResult(Item<T>(0)), Task.FromException<T>(new FormatException()),
        Task.FromCanceled<T>(new CancellationToken(true)),
    ];

    static ValueTask[] ValueTasks() => [default, new ValueTask(Task.FromException(new FormatException()))];

    static ValueTask<T>[] ResultValueTasks<T>() =>
        [new ValueTask<T>(Item<T>(0)), new ValueTask<T>(Task.FromException<T>(new FormatException())), default];

    static IAsyncResult[] AsyncResults() => [new FinishedResult()];

    static TaskCompletionSource[] Completions() =>
        [new TaskCompletionSource(), With(new TaskCompletionSource(), s => s.SetResult())];

    static TaskCompletionSource<T>[] ResultCompletions<T>() =>
        [new TaskCompletionSource<T>(), With(new TaskCompletionSource<T>(), s => s.SetResult(Item<T>(0)))];

    static Thread[] Threads() => [With(new Thread(() => { }), t => { t.Start(); t.Join(); }), new Thread(() => { })];

    static WaitHandle[] WaitHandles() =>
        [new ManualResetEvent(true), new Semaphore(9, 9), Disposed(new ManualResetEvent(true))];

    static EventWaitHandle[] Events() => [new ManualResetEvent(true), Disposed(new AutoResetEvent(true))];

    static ManualResetEventSlim[] SlimEvents() =>
        [new ManualResetEventSlim(true), Disposed(new ManualResetEventSlim(true))];

    static Semaphore[] Semaphores() => [new Semaphore(1, 3), Disposed(new Semaphore(1, 1))];

    static SemaphoreSlim[] SlimSemaphores() =>
        [new SemaphoreSlim(1, 3), new SemaphoreSlim(1, 1), Disposed(new SemaphoreSlim(1))];

    [For(@"\.Wait:")]
    static CountdownEvent[] FinishedCountdowns() => [new CountdownEvent(0), Disposed(new CountdownEvent(0))];

    static CountdownEvent[] Countdowns() =>
        [new CountdownEvent(2), new CountdownEvent(0), Disposed(new CountdownEvent(1))];

    static PeriodicTimer[] PeriodicTimers() => [Disposed(new PeriodicTimer(TimeSpan.FromHours(1)))];

    static Barrier[] Barriers() => [new Barrier(1), new Barrier(0), Disposed(new Barrier(1))];

    static BlockingCollection<T>[] BlockingCollections<T>() =>
    [
        With(new BlockingCollection<T>(new ConcurrentQueue<T>(Items<T>(3))), c => c.CompleteAdding()),
        With(new BlockingCollection<T>(), c => c.CompleteAdding()), Disposed(new BlockingCollection<T>()),
    ];

    [For(@"Add\w*:this$")]
    static BlockingCollection<T>[] OpenCollections<T>() =>
    [
        new BlockingCollection<T>(), With(new BlockingCollection<T>(), c => c.CompleteAdding()),
        Disposed(new BlockingCollection<T>()),
    ];

    static ChannelReader<T>[] Readers<T>() =>
    [
        With(Channel.CreateUnbounded<T>(), c => { c.Writer.TryWrite(Item<T>(0)); c.Writer.Complete(); }).Reader,
        With(Channel.CreateBounded<T>(1), c => c.Writer.Complete(new FormatException())).Reader,
    ];

    static ChannelWriter<T>[] Writers<T>() =>
        [Channel.CreateBounded<T>(1).Writer, With(Channel.CreateUnbounded<T>(), c => c.Writer.Complete()).Writer];
}
