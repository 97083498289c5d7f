// Each of these calls binds to a special overload or extension method, though a more general one would fit.
using System.Collections.Immutable;
using System.Runtime.InteropServices;

ImmutableArray<int> numbers = [3, 1, 2];
ImmutableArray<int> none = [];
Console.WriteLine(string.Join(",", numbers.Where(n => n > 1).Concat(numbers.Select(n => n * n))));
Console.WriteLine($"{numbers.First()} {numbers.Last(n => n != 2)} {numbers.Single(n => n == 2)} {none.LastOrDefault()}");
Console.WriteLine($"{numbers.Any()} {none.Any()} {numbers.All(n => n > 0)} {numbers.ElementAtOrDefault(7)}");
Console.WriteLine($"{numbers.Aggregate((a, b) => a * b)} {none.Aggregate((a, b) => a * b)}");
Console.WriteLine($"{numbers.SequenceEqual(numbers)} {numbers.SequenceEqual(new List<int> { 3, 1 })}");
Console.WriteLine(numbers.SequenceEqual(ImmutableArray.Create(5, 3, 4), (a, b) => a + 2 == b));
Console.WriteLine(numbers.ToDictionary(n => -n, n => n * 2)[-3] + " " + numbers.ToArray().Length);
Console.WriteLine(numbers.ToBuilder().Last() + " " + none.ToBuilder().FirstOrDefault());
Fails(() => default(ImmutableArray<int>).SelectMany(n => numbers, (a, b) => a + b).Count());
Fails(() => numbers.ElementAt(3));
Fails(() => none.First());
Fails(() => none.ToBuilder().Last());
Fails(() => numbers.Single());
Fails(() => default(ImmutableArray<int>).Any());
Fails(() => default(ImmutableArray<int>).Select(n => n));

ParallelQuery<int> query = Enumerable.Range(1, 5).AsParallel().AsOrdered();
Console.WriteLine($"{query.Max()} {query.Min(n => -1.5 * n)} {query.Average()} {query.Sum(n => (decimal)n)}");
Console.WriteLine($"{query.First(n => n > 2)} {query.Any(n => n > 9)} {query.Aggregate(0, (a, b) => a + b)}");
Console.WriteLine(string.Join(",", query.Reverse().Zip(query, (a, b) => a * b).OrderBy(n => n % 2).ThenBy(n => n)));
Console.WriteLine(query.Cast<object>().OfType<int>().ToDictionary(n => n, n => -n)[2]);

byte flag = 1;
float level = 1.5f;
Console.WriteLine($"{Interlocked.Exchange(ref flag, 2)} {Interlocked.CompareExchange(ref level, 2, 1.5f)} {level}");
using var source = new CancellationTokenSource();
using var linked = CancellationTokenSource.CreateLinkedTokenSource(default, default, source.Token);
source.Cancel();
Console.WriteLine(linked.IsCancellationRequested);
Console.WriteLine(Task<int>.Factory.StartNew(() => 4).Result);
Console.WriteLine(Task.Factory.ContinueWhenAll([Task.FromResult(6)], all => all[0].Result).Result);
Console.WriteLine(OSPlatform.Linux.Equals(OSPlatform.Linux) + " " + typeof(int).TypeHandle.Equals(typeof(long).TypeHandle));

static void Fails(Func<object> call)
{
    try
    {
        Console.WriteLine(call());
    }
    catch (Exception error)
    {
        Console.WriteLine(error.GetType().Name);
    }
}
