using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics.Parallelism;

/// <summary>A sequence whose enumerators share out the items of one source.</summary>
internal sealed class DynamicPartitions<T>(Func<IEnumerator<T>> partition, IDisposable source)
    : IEnumerable<T>, IDisposable
{
    public IEnumerator<T> GetEnumerator() => partition();

    public void Dispose() => source?.Dispose();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
