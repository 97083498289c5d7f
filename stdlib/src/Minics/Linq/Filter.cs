using System;
using System.Collections.Generic;

namespace Minics.Linq;

internal sealed class Filter<T> : Transform<T, T>
{
    public readonly Func<T, bool> Predicate;

    public Filter(IEnumerable<T> source, Func<T, bool> predicate) : base(source) => Predicate = predicate;

    public override bool MoveNext()
    {
        while (TryRead(out T item))
        {
            if (Predicate(item))
            {
                Item = item;
                return true;
            }
        }
        return false;
    }

    public override int Count() => System.Linq.Enumerable.Count(Source, Predicate);

    public override void AddTo(List<T> list)
    {
        var sink = new Sinks.Filtering<T, Gathering<T>>(Predicate, new(list));
        Push.Into(Source, ref sink, mindsChanges: false);
        sink.Next.End();
    }

    public override bool TryAt(int index, out T found)
    {
        var sink = new Sinks.Filtering<T, Sinks.Reaching<T>>(Predicate, new(index));
        bool isFound = !Push.Into(Source, ref sink, mindsChanges: false);
        found = sink.Next.Latest;
        return isFound;
    }

    public override bool PushInto<TSink>(ref TSink sink)
    {
        var filtering = new Sinks.Filtering<T, TSink>(Predicate, sink);
        bool isWhole = Push.Into(Source, ref filtering);
        sink = filtering.Next;
        return isWhole;
    }

    public override StageName Name => StageName.OfWhere(Source);

    /// <summary>An array or a list is searched from its end.</summary>
    public override bool TryLast(out T found)
    {
        if (Source is Filter<T> inner)
            return inner.Narrowed(Predicate).TryLast(out found);
        if (Source is not (T[] or List<T> or ListItself<T>))
            return base.TryLast(out found);
        return Sequences.TryFindBackwards(Source, Predicate, out found);
    }

    protected override Stage<T> Copy() => new Filter<T>(Source, Predicate);

    private Filter<T> Narrowed(Func<T, bool> next) => new Filter<T>(Source, item => Predicate(item) && next(item));
}
