// The library's objects that .NET documents as safe for many threads.
using System.Buffers;
using System.Collections;
using System.Collections.Immutable;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Security.Cryptography;

const int Threads = 4, Rounds = 2000;

var drawn = new long[2 * Threads * Rounds];
Each(n =>
{
    drawn[2 * n] = Random.Shared.NextInt64();
    drawn[2 * n + 1] = BitConverter.ToInt64(RandomNumberGenerator.GetBytes(8));
});
Console.WriteLine($"random numbers: {drawn.Length - drawn.Distinct().Count()} repeated");

int spoilt = 0;
Each(n =>
{
    int[] array = ArrayPool<int>.Shared.Rent(16 << n % 3);
    Array.Fill(array, n);
    if (array.Any(item => item != n))
        Interlocked.Increment(ref spoilt);
    ArrayPool<int>.Shared.Return(array);
});
Console.WriteLine($"pool: {spoilt} arrays lent twice");

var keys = Enumerable.Range(0, Rounds).Select(_ => new object()).ToArray();
var counters = new ConditionalWeakTable<object, StrongBox<int>>();
Each(n => Interlocked.Increment(ref counters.GetValue(keys[n / Threads], _ => new(0)).Value));
Console.WriteLine($"weak table: {counters.Count(pair => pair.Value.Value == Threads)} of {keys.Length}");

var table = new Hashtable { [-1] = -1 };
int wrong = 0;
Each(n =>
{
    if (n % Threads == 0)
    {
        table[n] = n;
        table.Remove(n - 8 * Threads);
        table[n + 1] = n + 1;
    }
    else if (table[-1] is not -1 || table[n - n % Threads] is int value && value != n - n % Threads)
        Interlocked.Increment(ref wrong);
});
Console.WriteLine($"one writer: {wrong} wrong reads, {table.Count} entries");

var list = ArrayList.Synchronized([]);
var queue = Queue.Synchronized(new Queue());
var stack = Stack.Synchronized(new Stack());
var sorted = SortedList.Synchronized([]);
var hashed = Hashtable.Synchronized([]);
var bytes = new MemoryStream();
var stream = Stream.Synchronized(bytes);
var text = new StringWriter();
var writer = TextWriter.Synchronized(text);
Each(n =>
{
    list.Add(n);
    queue.Enqueue(n);
    stack.Push(n);
    sorted[n] = hashed[n] = n;
    stream.Write([1, 2, 3]);
    writer.WriteLine(42);
});
Console.WriteLine($"synchronized: {list.Count} {queue.Count} {stack.Count} {sorted.Count} {hashed.Count} {bytes.Length}");
Console.WriteLine($"lines: {text.ToString().Split('\n').Count(line => line == "42")}");
var view = ArrayList.ReadOnly(list);
Console.WriteLine($"view: {view.IsSynchronized} {view.IsReadOnly} {view.SyncRoot == list.SyncRoot} {view.Count}");

var sums = ImmutableDictionary<int, int>.Empty;
var pushed = ImmutableStack<int>.Empty;
var queued = ImmutableQueue<int>.Empty;
var set = ImmutableSortedSet<int>.Empty;
ImmutableArray<int> total = [0];
int firsts = 0;
Each(n =>
{
    ImmutableInterlocked.AddOrUpdate(ref sums, n % 10, n, (_, sum) => sum + n);
    if (ImmutableInterlocked.TryAdd(ref sums, 10 + n / 100, 0))
        Interlocked.Increment(ref firsts);
    ImmutableInterlocked.Push(ref pushed, n);
    ImmutableInterlocked.TryPop(ref pushed, out int top);
    ImmutableInterlocked.Enqueue(ref queued, top);
    ImmutableInterlocked.Update(ref set, items => items.Add(n % 500));
    ImmutableInterlocked.Update(ref total, items => [items[0] + 1]);
});
Console.WriteLine($"immutable: {sums.Values.Sum()} {firsts} {pushed.IsEmpty} {queued.Sum()} {set.Count} {total[0]}");

var handles = Enumerable.Range(0, Rounds).Select(_ => new Counted()).ToArray();
Each(n =>
{
    Counted handle = handles[n / Threads];
    if (n % 2 == 0)
    {
        handle.Dispose();
        return;
    }
    bool isHeld = false;
    try
    {
        handle.DangerousAddRef(ref isHeld);
        if (handle.Releases > 0)
            Interlocked.Increment(ref wrong);
        handle.DangerousRelease();
    }
    catch (ObjectDisposedException) when (!isHeld)
    {
    }
});
Console.WriteLine($"handles: {handles.Count(handle => handle.Releases == 1)} released once, {wrong} while held");

static void Each(Action<int> work) => Together(Threads, id =>
{
    for (int n = id; n < Threads * Rounds; n += Threads)
        work(n);
});

static void Together(int count, Action<int> work)
{
    using var start = new Barrier(count);
    var threads = Enumerable.Range(0, count).Select(id => new Thread(() =>
    {
        start.SignalAndWait();
        work(id);
    })).ToList();
    threads.ForEach(thread => thread.Start());
    threads.ForEach(thread => thread.Join());
}

class Counted() : SafeHandle(1, ownsHandle: true)
{
    public int Releases;

    public override bool IsInvalid => false;

    protected override bool ReleaseHandle() => Interlocked.Increment(ref Releases) > 0;
}
