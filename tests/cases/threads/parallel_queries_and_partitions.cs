// Parallel queries give what LINQ gives, stop early on endless sources, and really run on several threads.
using System.Collections.Concurrent;

int[] numbers = [.. Enumerable.Range(0, 3000).Select(n => n * 7919 % 1009)];
void Same<T>(string name, IEnumerable<T> parallel, IEnumerable<T> plain) => Console.WriteLine($"{name} {parallel.SequenceEqual(plain)}");
ParallelQuery<int> query = numbers.AsParallel().AsOrdered();
Same("indexed", query.Where(n => n % 3 == 0).Select((n, i) => n - i), numbers.Where(n => n % 3 == 0).Select((n, i) => n - i));
Same("many", query.SelectMany(n => new int[n % 3], (n, _) => n).ToList(), numbers.SelectMany(n => new int[n % 3], (n, _) => n));
Same("sorted", query.OrderBy(n => n % 10).ThenByDescending(n => n), numbers.OrderBy(n => n % 10).ThenByDescending(n => n));
Same("zip", query.Zip(query.Reverse(), (a, b) => a - b), numbers.Zip(numbers.Reverse(), (a, b) => a - b));
Same("join", query.Join(ParallelEnumerable.Range(0, 50), n => n, n => n * 2, (a, b) => a + b), numbers.Join(Enumerable.Range(0, 50), n => n, n => n * 2, (a, b) => a + b));
Console.WriteLine($"{query.Average()} {query.Select(n => n > 5 ? n : (int?)null).Min()} {query.Last(n => n < 9)} {query.Distinct().Count()}");
Console.WriteLine(query.Aggregate(0L, (sum, n) => sum + n, (a, b) => a + b, sum => $"sum {sum}"));

static IEnumerable<int> Endless() { for (int n = 0; ; n++) yield return n; }
Console.WriteLine(Endless().AsParallel().Any(n => n == 2000));

int arrived = 0;
ParallelEnumerable.Range(0, 2).WithDegreeOfParallelism(2).ForAll(_ =>
{
    Interlocked.Increment(ref arrived);
    SpinWait.SpinUntil(() => Volatile.Read(ref arrived) == 2);
});
using var source = new CancellationTokenSource();
try { Endless().AsParallel().Select(n => { if (n == 500) source.Cancel(); return n; }).WithCancellation(source.Token).Count(); }
catch (OperationCanceledException e) { Console.WriteLine($"cancelled {e.CancellationToken == source.Token}"); }

using var requests = new BlockingCollection<int> { 0 };
Parallel.ForEach(Partitioner.Create(requests.GetConsumingEnumerable(), EnumerablePartitionerOptions.NoBuffering), n =>
{
    if (n < 100) requests.Add(n + 1); else requests.CompleteAdding();
});
long weighted = 0;
Parallel.ForEach(numbers.Where(n => n > 9), (n, _, index) => Interlocked.Add(ref weighted, n * index));
await Parallel.ForAsync(0L, 100L, async (n, _) => { await Task.Yield(); Interlocked.Add(ref weighted, n); });
Console.WriteLine(weighted);
foreach (IEnumerator<int> part in Partitioner.Create(numbers[..5], loadBalance: false).GetPartitions(2))
{
    while (part.MoveNext()) Console.Write($"{part.Current} ");
    Console.WriteLine();
}
Console.WriteLine(Partitioner.Create(0, 100, 7).AsParallel().Sum(range => range.Item2 - range.Item1));
