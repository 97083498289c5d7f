using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>
/// A sequence that one of the common operators makes. It is its own first enumerator. It answers some questions without
/// being enumerated, and must do so just where .NET does, since a program can see which of its callbacks run.
/// </summary>
internal abstract class Stage<T> : IEnumerable<T>, IEnumerator<T>
{
    public T Item;
    protected Progress _progress;

    /// <summary>The thread that made it, which alone may take it as an enumerator, until it has done so.</summary>
    private nint _owner = ThreadMark.Current;

    public T Current => Item;

    object IEnumerator.Current => Item;

    /// <summary>How many elements there are, if any of them can be reached without visiting the others; or else -1.</summary>
    public virtual int Length => -1;

    /// <summary>Only for a stage that has a length.</summary>
    public virtual T At(int index) => throw new InvalidOperationException();

    /// <summary>How many elements there are, if that can be told with no callback; or else -1.</summary>
    public virtual int KnownCount => Length;

    public abstract StageName Name { get; }

    /// <summary>The index is not negative.</summary>
    public virtual bool TryAt(int index, out T found) => Sequences.TryReach(this, index, out found);

    /// <summary>
    /// TryAt, for a caller that uses the element before the source is closed, if the stage allows that.
    /// </summary>
    public virtual bool TryVisit(int index, Action<T> visit)
    {
        bool isFound = TryAt(index, out T found);
        if (isFound)
            visit(found);
        return isFound;
    }

    public virtual bool TryLast(out T found) => Sequences.TryReachLast(this, out found);

    public virtual bool Contains(T value) => System.Linq.Enumerable.Contains(this, value, null);

    public sealed override string ToString() => Name.ToString();

    public virtual int Count()
    {
        var sink = new Sinks.Counting<T>();
        PushInto(ref sink);
        return checked((int)sink.Count);
    }

    /// <summary>Whether it is just some values that lie elsewhere, so that reading them runs no callback.</summary>
    public virtual bool IsCollection => false;

    /// <summary>
    /// Gives the place of the elements in an array, if they have one. For a range, it gives the elements as the indices.
    /// </summary>
    public virtual bool TryIndex(ref T[] items, ref int start, ref int end) => false;

    /// <summary>The elements, if they lie side by side in an array.</summary>
    public virtual ReadOnlySpan<T> Span => default;

    /// <summary>Unless the stage is a collection, the list is one that no callback can see.</summary>
    public virtual void AddTo(List<T> list)
    {
        var sink = new Gathering<T>(list);
        PushInto(ref sink);
        sink.End();
    }

    /// <summary>See <see cref="Push"/>.</summary>
    public virtual bool PushInto<TSink>(ref TSink sink) where TSink : struct, ISink<T> => Push.Each(this, ref sink);

    public Stage<T> Start()
    {
        Stage<T> stage = _owner == ThreadMark.Current ? this : Copy();
        stage._owner = ThreadMark.None;
        return stage;
    }

    public IEnumerator<T> GetEnumerator() => Start();

    public abstract bool MoveNext();

    public virtual void Dispose() => _progress = Progress.Finished;

    IEnumerator IEnumerable.GetEnumerator() => Start();

    void IEnumerator.Reset() => throw new NotSupportedException();

    /// <summary>The same sequence, not yet begun.</summary>
    protected abstract Stage<T> Copy();

    protected enum Progress
    {
        Fresh,
        Running,
        Finished,
    }
}
