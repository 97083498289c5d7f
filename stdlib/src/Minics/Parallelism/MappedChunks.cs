using System;
using System.Collections.Generic;

namespace Minics.Parallelism;

/// <summary>An operator that needs no more than one piece at a time.</summary>
internal sealed class MappedChunks<TSource, T>(Chunks<TSource> source, Func<IEnumerable<TSource>, IEnumerable<T>> map)
    : Chunks<T>
{
    public override bool HasMore => source.HasMore;

    public override IEnumerable<T> Take(out long number) => source.Take(out number) is { } chunk ? map(chunk) : null;

    public override void Dispose() => source.Dispose();
}
