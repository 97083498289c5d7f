using System.Collections.Generic;

namespace System.Collections.Immutable;

public interface IImmutableQueue<T> : IEnumerable<T>
{
    bool IsEmpty { get; }

    IImmutableQueue<T> Clear();
    IImmutableQueue<T> Enqueue(T value);
    IImmutableQueue<T> Dequeue();
    T Peek();
}
