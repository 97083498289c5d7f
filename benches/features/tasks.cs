// Tasks, threads and locks.
using System.Collections.Concurrent;
using System.Threading.Channels;
using static Bench;

int[] ints = Sample.Ints(200);
int[] many = Sample.Ints(20_000);
var gate = new object();
var modernGate = new Lock();
var semaphore = new SemaphoreSlim(1);
var readWrite = new ReaderWriterLockSlim();
var local = new ThreadLocal<int>(() => 3);
var flowing = new AsyncLocal<int> { Value = 4 };
long counter = 0;

Each(ints, "lock on an object", number =>
{
    lock (gate)
        return number;
});
Each(ints, "lock on a Lock", number =>
{
    lock (modernGate)
        return number;
});
Each(ints, "ReaderWriterLockSlim", number =>
{
    readWrite.EnterReadLock();
    readWrite.ExitReadLock();
    return number;
});
Each(ints, "SemaphoreSlim", number =>
{
    semaphore.Wait();
    return semaphore.Release();
});
Each(ints, "Interlocked", number => Flag(Interlocked.Increment(ref counter) > 0));
Each(ints, "ThreadLocal", number => local.Value);
Each(ints, "ThreadStatic", number => Counters.Mine = number);
Each(ints, "AsyncLocal", number => flowing.Value);
Each(ints, "CancellationTokenSource", number =>
{
    using var source = new CancellationTokenSource();
    using var registration = source.Token.Register(() => number++);
    source.Cancel();
    return number;
});
Each(ints, "Stopwatch.GetTimestamp", number => Flag(System.Diagnostics.Stopwatch.GetTimestamp() > 0));

Async("await of a finished task", async () =>
{
    long total = 0;
    foreach (int number in ints)
        total += await Doubled(number);
    return total;
});
Async("await of a ValueTask", async () =>
{
    long total = 0;
    foreach (int number in ints)
        total += await Tripled(number);
    return total;
});
Async("Task.Yield", async () =>
{
    foreach (int number in ints)
        await Task.Yield();
    return ints.Length;
});
Async("TaskCompletionSource", async () =>
{
    long total = 0;
    foreach (int number in ints)
    {
        var promise = new TaskCompletionSource<int>();
        Task<int> waiting = Awaited(promise.Task);
        promise.SetResult(number);
        total += await waiting;
    }
    return total;
});
Async("Task.Run and WhenAll", async () => (await Task.WhenAll(ints.Select(number => Task.Run(() => (long)number)))).Sum());
Async("ContinueWith", () => ints.Aggregate(Task.FromResult(0L), (task, number) => task.ContinueWith(done => done.Result + number)));
Async("SemaphoreSlim.WaitAsync", async () =>
{
    foreach (int number in ints)
    {
        await semaphore.WaitAsync();
        semaphore.Release();
    }
    return ints.Length;
});
Async("async iterators", async () =>
{
    long total = 0;
    await foreach (int number in Stream())
        total += number;
    return total;
});
Async("an unbounded channel", () => Pipe(Channel.CreateUnbounded<int>()));
Async("a bounded channel", () => Pipe(Channel.CreateBounded<int>(16)));
Time("BlockingCollection", () =>
{
    var pipe = new BlockingCollection<int>(64);
    Task.Run(() =>
    {
        foreach (int number in many.AsSpan(0, 2000))
            pipe.Add(number);
        pipe.CompleteAdding();
    });
    return pipe.GetConsumingEnumerable().Sum(number => (long)number);
});
Time("Parallel.For", () =>
{
    var roots = new double[many.Length];
    Parallel.For(0, many.Length, i => roots[i] = Math.Sqrt(many[i]));
    return (long)roots[9];
});
Time("PLINQ", () => many.AsParallel().Where(number => number % 3 == 0).Sum(number => (long)number));
Time("starting a thread", () =>
{
    var thread = new Thread(() => Counters.Mine = 1);
    thread.Start();
    thread.Join();
    return 1;
});

Run(args);

static void Async(string name, Func<Task<long>> body) => Time(name, () => body().Result);
static async Task<int> Awaited(Task<int> task) => await task;
static async Task<int> Doubled(int number) => await Task.FromResult(2 * number);
static async ValueTask<int> Tripled(int number) => await new ValueTask<int>(3 * number);

async IAsyncEnumerable<int> Stream()
{
    foreach (int number in ints)
        yield return await Tripled(number);
}

async Task<long> Pipe(Channel<int> channel)
{
    _ = Task.Run(async () =>
    {
        for (int i = 0; i < 2000; i++)
            await channel.Writer.WriteAsync(many[i]);
        channel.Writer.Complete();
    });
    long total = 0;
    await foreach (int number in channel.Reader.ReadAllAsync())
        total += number;
    return total;
}

static class Counters
{
    [ThreadStatic]
    public static int Mine;
}
