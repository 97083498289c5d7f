// Threads that hand over to each other many times, or that only poll, in programs whose order is fixed.
using System.Collections.Concurrent;

static Thread Start(Action work)
{
    var thread = new Thread(() => work());
    thread.Start();
    return thread;
}

var (ping, pong) = (new AutoResetEvent(false), new AutoResetEvent(false));
var player = Start(() =>
{
    for (int i = 0; i < 3; i++)
    {
        ping.WaitOne();
        var kept = new string('o', i + 1);
        GC.Collect();
        Console.Write($"p{kept}ng ");
        pong.Set();
    }
});
for (int i = 0; i < 3; i++)
{
    var kept = new string('i', i + 1);
    ping.Set();
    pong.WaitOne();
    Console.WriteLine($"p{kept}ng");
}
player.Join();

var gate = new object();
int next = 0;
var speakers = Enumerable.Range(0, 3).Select(own => Start(() =>
{
    for (int round = 0; round < 3; round++)
    {
        lock (gate)
        {
            while (next % 3 != own)
                Monitor.Wait(gate);
            Console.Write(next++);
            Monitor.PulseAll(gate);
        }
    }
})).ToList();
speakers.ForEach(speaker => speaker.Join());
Console.WriteLine();

void Spin(string name, Action set, Action wait)
{
    var setter = Start(() => { Thread.Sleep(5); set(); });
    wait();
    setter.Join();
    Console.WriteLine(name);
}
var flags = new Flags();
int counter = 0;
bool guarded = false;
var (source, completion, queue) = (new CancellationTokenSource(), new TaskCompletionSource(), new ConcurrentQueue<int>());
Spin("volatile", () => flags.Volatile = true, () => { while (!flags.Volatile) Math.Abs(1); });
Spin("Volatile", () => Volatile.Write(ref counter, 1), () => { while (Volatile.Read(ref counter) == 0) { } });
Spin("Interlocked", () => counter = 2, () => { while (Interlocked.CompareExchange(ref counter, 3, 2) != 2) { } });
Spin("lock", () => { lock (gate) guarded = true; }, () => { while (true) lock (gate) if (guarded) break; });
Spin("token", source.Cancel, () => { while (!source.Token.IsCancellationRequested) { } });
Spin("task", completion.SetResult, () => { while (!completion.Task.IsCompleted) { } });
Spin("queue", () => queue.Enqueue(1), () => { while (!queue.TryDequeue(out _)) { } });
Spin("field", () => Flags.Plain = true, Flags.AwaitPlain);
Spin("call", () => Volatile.Write(ref counter, 5), () => { while (!IsFive()) Math.Abs(1); });
bool IsFive() => Volatile.Read(ref counter) == 5;
Spin("counted", () => flags.Volatile = false, () =>
{
    for (int i = 0; i < int.MaxValue; i++)
        for (int j = 0; j < int.MaxValue; j++)
            if (!flags.Volatile)
                return;
});
var limit = new CancellationTokenSource(5);
try
{
    for (int i = 0; i < int.MaxValue; i++)
        for (int j = 0; j < int.MaxValue; j++)
            limit.Token.ThrowIfCancellationRequested();
}
catch (OperationCanceledException) { Console.WriteLine("timed out"); }
new Thread(() => { while (true) { } }) { IsBackground = true }.Start();
Spin("SpinWait", () => counter = 4, () => SpinWait.SpinUntil(() => counter == 4));
for (var brief = Start(() => { }); brief.IsAlive;) { }

var bounded = new BlockingCollection<int>(1);
var producer = Task.Run(() => { for (int i = 0; i < 5; i++) bounded.Add(i); bounded.CompleteAdding(); });
Console.WriteLine(string.Join(' ', bounded.GetConsumingEnumerable().Select(item => $"{item}:{bounded.Count <= 1}")));

var barrier = new Barrier(3, each => Console.Write($"phase {each.CurrentPhaseNumber} "));
Task.WaitAll(Enumerable.Range(0, 3).Select(_ => Task.Run(() => { barrier.SignalAndWait(); barrier.SignalAndWait(); })));
Console.WriteLine(barrier.CurrentPhaseNumber);

Flags.Own = "main" + counter;
Start(() => { Console.WriteLine(Flags.Own ?? "unset"); Flags.Own = "other"; GC.Collect(); }).Join();
Start(() => Console.WriteLine(Flags.Own ?? "unset")).Join();
Console.WriteLine(Flags.Own);

var sleeper = Start(() =>
{
    try { Thread.Sleep(Timeout.Infinite); } catch (ThreadInterruptedException e) { Console.WriteLine(e.Message); }
});
while (sleeper.ThreadState != ThreadState.WaitSleepJoin) { }
sleeper.Interrupt();
sleeper.Join();

var (readersAndWriters, mutex) = (new ReaderWriterLockSlim(), new Mutex(true));
readersAndWriters.EnterReadLock();
lock (gate)
{
    Start(() => Console.WriteLine(
        $"{Monitor.TryEnter(gate, 1)} {mutex.WaitOne(1)} {readersAndWriters.TryEnterWriteLock(1)} {readersAndWriters.TryEnterReadLock(1)}")).Join();
}

int made = 0;
var lazy = new Lazy<int>(() => { Thread.Sleep(5); return ++made; });
Console.WriteLine(string.Join(' ', Task.WhenAll(Task.Run(() => lazy.Value), Task.Run(() => lazy.Value)).Result));
Thread pooled = Task.Run(() => Thread.CurrentThread).Result;
Console.WriteLine($"{pooled.IsThreadPoolThread} {pooled.IsBackground} {pooled.Name} {Thread.CurrentThread.IsThreadPoolThread}");

class Flags
{
    public volatile bool Volatile;
    public static bool Plain;
    [ThreadStatic] public static string Own;

    // Optimised, .NET would read the field only once.
    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoOptimization)]
    public static void AwaitPlain()
    {
        for (long spins = 0; !Plain; spins++) { }
    }
}
