// What only a waiting thread holds survives collections, and exceptions stay on their own stacks.
using System.Collections.Concurrent;

const int Workers = 4;
var barrier = new Barrier(Workers);
var reports = new string[Workers];
var threads = Enumerable.Range(0, Workers).Select(own => new Thread(() => reports[own] = Work(own))).ToList();
threads.ForEach(thread => thread.Start());
threads.ForEach(thread => thread.Join());
Console.WriteLine(string.Join('\n', reports));

// The keys' Equals and the factory both loop for long enough to lose their turn.
var counts = new ConcurrentDictionary<Key, int>();
Task.WaitAll(Enumerable.Range(0, Workers).Select(_ => Task.Run(() =>
{
    for (int i = 0; i < 60; i++)
        counts.AddOrUpdate(new Key(i % 20), 1, (key, count) => count + Key.Dawdle());
})));
Console.WriteLine($"{counts.Count} {counts.Values.Sum()}");

var release = new ManualResetEventSlim();
int released = 0;
var crowd = Enumerable.Range(0, 300).Select(own => new Thread(() =>
{
    int[] held = [own];
    release.Wait();
    Interlocked.Add(ref released, held[0]);
}, 1 << 18)).ToList();
crowd.ForEach(thread => thread.Start());
Thread.Sleep(1);
GC.Collect();
release.Set();
crowd.ForEach(thread => thread.Join());
Console.WriteLine(released);

var last = new Thread(() => { Thread.Sleep(20); Console.WriteLine("outlives Main"); }, 1 << 30);
last.Start();

string Work(int own)
{
    Local.Pair = ($"static {own}", own);
    var log = new List<string>();
    try
    {
        Descend(own, 3, log);
    }
    catch (InvalidOperationException e) when (Meet())
    {
        Meet();
        log.Add(e.Message);
    }
    return $"{Local.Pair} {string.Join(' ', log)}";
}

void Descend(int own, int depth, List<string> log)
{
    int[] cells = [own, depth];
    ref int inside = ref cells[1];
    try
    {
        Meet();
        if (depth == 0)
            throw new InvalidOperationException($"thrown {own}");
        Descend(own, depth - 1, log);
    }
    finally
    {
        Meet();
        log.Add($"{own}:{inside}");
    }
}

bool Meet()
{
    barrier.SignalAndWait();
    GC.Collect();
    return true;
}

static class Local
{
    [ThreadStatic] public static (string, int) Pair;
}

sealed record Key(int Number)
{
    public static int Dawdle()
    {
        long turns = 0;
        while (turns < 700)
            turns++;
        return (int)(turns / 700);
    }

    public bool Equals(Key other) => Dawdle() == 1 && other.Number == Number;

    public override int GetHashCode() => Number % 2;
}
