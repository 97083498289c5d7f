using System;
using System.Collections.Generic;

namespace Minics.Parallelism;

/// <summary>The pieces of a source that can only be enumerated.</summary>
internal sealed class SequenceChunks<T>(IEnumerable<T> source, int degree, bool buffers = true) : Chunks<T>
{
    private const int MostDoublings = 10;

    private readonly SharedEnumerator<T> _items = new(source);

    public override bool HasMore => !_items.HasEnded;

    public override IEnumerable<T> Take(out long number)
    {
        var buffer = new T[buffers ? Length(_items.RunsTaken, degree, MostDoublings) : 1];
        int count = _items.Take(buffer, out _, out number);
        Array.Resize(ref buffer, count);
        return count == 0 ? null : buffer;
    }

    public override void Dispose() => _items.Dispose();
}
