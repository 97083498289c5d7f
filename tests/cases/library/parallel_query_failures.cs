using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

// What a parallel query's source or callbacks throw arrives inside an AggregateException.
class Program
{
    static int Fail(int item) => item == 2 ? throw new FormatException("two") : item;

    static IEnumerable<int> Broken()
    {
        yield return 1;
        throw new FormatException("source");
    }

    static string Name(Exception e) =>
        e is AggregateException all ? $"Aggregate({Name(all.InnerExceptions[0])})" : e.GetType().Name;

    static void Try(string title, Func<object> run)
    {
        try
        {
            object result = run();
            Console.WriteLine($"{title}: {(result is IEnumerable items ? items.Cast<object>().Count() : result)}");
        }
        catch (Exception e)
        {
            Console.WriteLine($"{title}: {Name(e)}");
        }
    }

    static void Main()
    {
        var numbers = new[] { 1, 2, 3 }.AsParallel();
        var none = new int[0].AsParallel();
        Try("Select", () => numbers.Select(Fail));
        Try("three operators", () => numbers.Select(Fail).Where(n => n > 0).Distinct().ToList());
        Try("nested", () => numbers.Select(n => numbers.Select(Fail).Sum()).ToArray());
        Try("source", () => Broken().AsParallel().Select(n => n).ToArray());
        Try("source alone", () => Broken().AsParallel());
        Try("source counted", () => Broken().AsParallel().Count());
        Try("sequential before", () => numbers.AsSequential().Select(Fail));
        Try("sequential after", () => numbers.Select(Fail).AsSequential().ToList());
        Try("enumerable after", () => numbers.Select(Fail).AsEnumerable().ToList());
        Try("OrderBy", () => numbers.OrderBy(n => 0).ThenBy(Fail).ToList());
        Try("GroupBy", () => numbers.GroupBy(Fail).Count());
        Try("Cast", () => numbers.Cast<string>().ToList());
        Try("Cast after", () => numbers.Select(Fail).Cast<object>().ToList());
        Try("Count", () => numbers.Count(n => Fail(n) > 0));
        Try("All", () => numbers.All(n => Fail(n) > 0));
        Try("Last", () => numbers.Last(n => Fail(n) < 0));
        Try("Aggregate", () => numbers.Aggregate((sum, n) => Fail(2)));
        Try("Aggregate's result", () => numbers.Aggregate(0, (sum, n) => 2, Fail));
        Try("Max", () => numbers.Max(Fail));
        Try("Sum", () => numbers.Sum(Fail));
        Try("Sum overflows", () => numbers.Select(n => int.MaxValue).Sum());
        Try("Average overflows", () => numbers.Average(n => long.MaxValue));
        Try("ToDictionary", () => numbers.ToDictionary(n => 0));
        Try("ToLookup", () => numbers.ToLookup(Fail));
        Try("ForAll", () => { numbers.ForAll(n => Fail(n)); return 0; });
        Try("First of none", () => none.First());
        Try("Max of none", () => none.Max());
        Try("Average of none", () => none.Average());
        Try("Aggregate of none", () => none.Aggregate((sum, n) => sum));
        Try("Single of many", () => numbers.Single());
        Try("ElementAt", () => numbers.ElementAt(5));
        Try("null selector", () => numbers.Sum((Func<int, int>)null));
        Try("null key selector", () => numbers.ToDictionary((Func<int, int>)null));
        var cancelled = new CancellationToken(true);
        Try("cancelled", () => numbers.WithCancellation(cancelled).Select(Fail).ToList());
        var own = new CancellationTokenSource();
        Try("cancelled inside", () => numbers.WithCancellation(own.Token).Count(n =>
        {
            own.Cancel();
            own.Token.ThrowIfCancellationRequested();
            return true;
        }));
        Try("another's cancellation", () => numbers.Count(n => throw new OperationCanceledException(cancelled)));
        Try("null keys", () => numbers.Join(numbers, n => default(string), n => default(string), (a, b) => a));
    }
}
