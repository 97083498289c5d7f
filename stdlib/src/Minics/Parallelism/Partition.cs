using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading;

namespace Minics.Parallelism;

/// <summary>An enumerator that lets go of something when it is disposed, even if it never began.</summary>
internal sealed class Partition<T>(IEnumerator<T> items, Action release) : IEnumerator<T>
{
    private Action _release = release;

    public T Current => items.Current;

    object IEnumerator.Current => Current;

    public bool MoveNext() => items.MoveNext();

    public void Reset() => throw new NotSupportedException();

    public void Dispose() => Interlocked.Exchange(ref _release, null)?.Invoke();
}
