// No update is lost while a dictionary grows, no value is torn, and snapshots are of one moment.
using System.Collections.Concurrent;

static void Together(params Action[] work)
{
    Thread[] threads = [.. work.Select(each => new Thread(() => each()))];
    foreach (Thread thread in threads) thread.Start();
    foreach (Thread thread in threads) thread.Join();
}
const int Rounds = 4000;
int faults = 0;
void Check(bool holds) { if (!holds) Interlocked.Increment(ref faults); }

var counts = new ConcurrentDictionary<int, long>();
var pairs = new ConcurrentDictionary<int, (long Up, long Down)>();
void Count()
{
    for (int i = 0; i < Rounds; i++)
    {
        counts.AddOrUpdate(-1 - i % 3, 1, (_, n) => n + 1);
        var pair = pairs.AddOrUpdate(i % 2, (1, -1), (_, p) => (p.Up + 1, p.Down - 1));
        Check(pair.Up == -pair.Down);
    }
}
Together(Count, Count, () =>
{
    for (int i = 0; i < Rounds; i++) Check(counts.TryAdd(i, 0) && (i % 2 == 0 || counts.TryRemove(i, out _)));
});
Console.WriteLine($"{counts.Count} {counts.Values.Sum()} {pairs[0]} {pairs[1]} faults {faults}");

var steps = new ConcurrentDictionary<int, int> { [0] = 0, [1] = 0 };
var queue = new ConcurrentQueue<string>(["0"]);
Together(() =>
{
    for (int i = 1; i <= Rounds; i++)
    {
        steps[0] = i;
        steps[1] = i;
        queue.Enqueue($"{i}");
        queue.TryDequeue(out _);
    }
}, () =>
{
    for (int i = 0; i < Rounds / 4; i++)
    {
        var both = steps.ToArray();
        Check(both[0].Value - both[1].Value is 0 or 1);
        Check(queue.ToArray() is [not null] or [not null, not null] && queue.Count is 1 or 2);
        Check(queue.TryPeek(out string first) && first != null);
    }
});
Console.WriteLine($"{queue.Single()} faults {faults}");

BlockingCollection<int>[] lanes = [new(1), new(2)];
long total = 0;
void Consume()
{
    while (BlockingCollection<int>.TryTakeFromAny(lanes, out int n, -1) >= 0) Interlocked.Add(ref total, n);
}
Together(Consume, Consume, () =>
{
    for (int i = 1; i <= 500; i++) BlockingCollection<int>.AddToAny(lanes, i);
    foreach (var lane in lanes) lane.CompleteAdding();
});
Console.WriteLine(total);

var seats = new SemaphoreSlim(1);
int unguarded = 0;
void Sit(Func<bool> enter)
{
    for (int i = 0; i < 500; i++)
    {
        while (!enter()) { }
        unguarded++;
        seats.Release();
    }
}
Together(() => Sit(() => seats.Wait(1)), () => Sit(() => seats.WaitAsync(1).Result), () => Sit(() => seats.WaitAsync(-1).Result));
Console.WriteLine($"{unguarded} {seats.CurrentCount}");
