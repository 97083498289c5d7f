// Locks nest and leave in any order, waits end at an interrupt, and a signal counts even if it is taken back at once.
object[] gates = [.. Enumerable.Range(0, 40).Select(_ => new object())];
foreach (object gate in gates.Concat(gates))
    Monitor.Enter(gate);
foreach (object gate in gates)
    Monitor.Exit(gate);
Console.WriteLine($"held once more: {gates.All(Monitor.IsEntered)}, free to others: {Elsewhere(() => gates.Any(Monitor.TryEnter))}");
Console.WriteLine($"a timed wait keeps the lock: {Monitor.Wait(gates[20], 1)} {Monitor.IsEntered(gates[20])}");

Thread blocked = Blocked(() => Show("lock", () => { lock (gates[3]) return "entered"; }));
blocked.Interrupt();
blocked.Join();
foreach (object gate in gates)
    Monitor.Exit(gate);
Show("one exit too many", () => { Monitor.Exit(gates[0]); return "left"; });
Console.WriteLine($"free to others: {Elsewhere(() => gates.All(Monitor.TryEnter))}");

var manual = new ManualResetEvent(false);
Thread[] waiters = [Blocked(() => manual.WaitOne()), Blocked(() => manual.WaitOne())];
manual.Set();
manual.Reset();
Console.WriteLine($"a brief set frees both: {waiters.All(waiter => waiter.Join(20_000))}");

var auto = new AutoResetEvent(false);
waiters = [Blocked(() => auto.WaitOne()), Blocked(() => auto.WaitOne())];
auto.Set();
auto.Set();
Console.WriteLine($"two sets free two: {waiters.All(waiter => waiter.Join(20_000))} {auto.WaitOne(0)}");

var semaphore = new Semaphore(1, 2);
Console.WriteLine($"all or nothing: {WaitHandle.WaitAll([semaphore, auto], 1)} {WaitHandle.WaitAny([auto, semaphore], 0)}");
Show("twice", () => WaitHandle.WaitAll([auto, auto], 0));
var mutex = new Mutex();
Elsewhere(() => mutex.WaitOne());
try
{
    WaitHandle.WaitAny([auto, mutex]);
}
catch (AbandonedMutexException abandoned)
{
    Console.WriteLine($"{abandoned.Message} {abandoned.MutexIndex} {abandoned.Mutex == mutex}");
    mutex.ReleaseMutex();
}

byte small = 250;
DayOfWeek day = DayOfWeek.Monday;
double real = -0.0;
TimeSpan time = default;
int bits = 0b1100;
Console.WriteLine($"{Interlocked.CompareExchange(ref small, 255, 250)} {small} {Interlocked.Exchange(ref day, DayOfWeek.Friday)} {day}");
Console.WriteLine($"{Interlocked.CompareExchange(ref real, 1, 0.0)} {real} {Interlocked.And(ref bits, 6)} {Interlocked.Or(ref bits, 1)} {bits}");
Show("a struct", () => Interlocked.Exchange(ref time, TimeSpan.MaxValue));
Show("null", () => Interlocked.Increment(ref System.Runtime.CompilerServices.Unsafe.NullRef<int>()));

static bool Elsewhere(Func<bool> work)
{
    bool result = false;
    var thread = new Thread(() => result = work());
    thread.Start();
    thread.Join();
    return result;
}

static Thread Blocked(Action work)
{
    var thread = new Thread(() => work());
    thread.Start();
    SpinWait.SpinUntil(() => thread.ThreadState.HasFlag(ThreadState.WaitSleepJoin));
    Thread.Sleep(50);
    return thread;
}

static void Show(string label, Func<object> use)
{
    try
    {
        Console.WriteLine($"{label}: {use()}");
    }
    catch (Exception failure)
    {
        Console.WriteLine($"{label}: {failure.GetType().Name}: {failure.Message}");
    }
}
