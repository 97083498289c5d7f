using System.Collections.Generic;
using System.Linq;

namespace Minics.Linq;

/// <summary>DefaultIfEmpty.</summary>
internal sealed class Fallback<T>(IEnumerable<T> source, T fallback) : Transform<T, T>(source)
{
    private bool _hasGiven;

    public override int KnownCount => Sequences.KnownCount(Source) is var count && count == 0 ? 1 : count;

    public override StageName Name => StageName.Of("DefaultIfEmpty", typeof(T));

    public override int Count() => System.Math.Max(Source.Count(), 1);

    public override bool TryAt(int index, out T found)
    {
        if (Sequences.TryAt(Source, index, out found))
            return true;
        found = fallback;
        return index == 0;
    }

    public override bool TryLast(out T found)
    {
        if (!Sequences.TryLast(Source, out found))
            found = fallback;
        return true;
    }

    public override bool MoveNext()
    {
        if (_progress != Progress.Running && !Open())
            return false;
        bool hasNext = _cursor.MoveNext();
        Item = hasNext ? _cursor.Current : fallback;
        if (!hasNext)
            Dispose();
        hasNext |= !_hasGiven;
        _hasGiven = true;
        return hasNext;
    }

    public override bool PushInto<TSink>(ref TSink sink)
    {
        var noticing = new Noticing<TSink>(sink);
        bool isWhole = Push.Into(Source, ref noticing);
        sink = noticing.Next;
        return noticing.HasTaken ? isWhole : sink.Take(fallback);
    }

    protected override Stage<T> Copy() => new Fallback<T>(Source, fallback);

    private struct Noticing<TNext>(TNext next) : ISink<T> where TNext : struct, ISink<T>
    {
        public TNext Next = next;
        public bool HasTaken;

        public bool Take(T item)
        {
            HasTaken = true;
            return Next.Take(item);
        }
    }
}
