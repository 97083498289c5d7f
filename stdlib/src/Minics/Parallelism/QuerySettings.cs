using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace Minics.Parallelism;

/// <summary>The options of a query. Wherever in it one is given, it holds for the whole.</summary>
internal sealed record QuerySettings(
    int? ChosenDegree = null,
    CancellationToken Token = default,
    ParallelMergeOptions? Merging = null,
    ParallelExecutionMode? Mode = null)
{
    public const int MostThreads = 512;

    public static readonly QuerySettings None = new();

    public int Degree => ChosenDegree ?? Math.Min(Environment.ProcessorCount, MostThreads);

    public QuerySettings And(QuerySettings other)
    {
        RefuseSecond(ChosenDegree != null && other.ChosenDegree != null, "WithDegreeOfParallelism");
        RefuseSecond(Token.CanBeCanceled && other.Token.CanBeCanceled, "WithCancellation");
        RefuseSecond(Merging != null && other.Merging != null, "WithMergeOptions");
        RefuseSecond(Mode != null && other.Mode != null, "WithExecutionMode");
        return new QuerySettings(
            ChosenDegree ?? other.ChosenDegree,
            Token.CanBeCanceled ? Token : other.Token,
            Merging ?? other.Merging,
            Mode ?? other.Mode);
    }

    /// <summary>Runs a part of the query. Only the query's own cancellation comes out as it was thrown.</summary>
    public T Guard<T>(Func<T> work)
    {
        try
        {
            return work();
        }
        catch (Exception failure) when (!IsOwnCancellation(failure))
        {
            throw new AggregateException(failure).Flatten();
        }
    }

    /// <summary>The items, with a test of the token before each.</summary>
    public IEnumerable<T> Watch<T>(IEnumerable<T> items) => Token.CanBeCanceled ? Watched(items) : items;

    private static void RefuseSecond(bool isRepeated, string name)
    {
        if (isRepeated)
            throw new InvalidOperationException($"The {name} operator may be used at most once in a query.");
    }

    private bool IsOwnCancellation(Exception failure) =>
        failure is OperationCanceledException canceled
        && canceled.CancellationToken == Token
        && Token.IsCancellationRequested;

    private IEnumerable<T> Watched<T>(IEnumerable<T> items)
    {
        Token.ThrowIfCancellationRequested();
        foreach (T item in items)
        {
            Token.ThrowIfCancellationRequested();
            yield return item;
        }
    }
}
