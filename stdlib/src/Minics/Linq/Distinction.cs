using System.Collections.Generic;
using System.Linq;

namespace Minics.Linq;

/// <summary>Distinct and Union.</summary>
internal sealed class Distinction<T>(IEnumerable<T> source, IEqualityComparer<T> comparer, bool isUnion) : Transform<T, T>(source)
{
    private HashSet<T> _seen;

    public override StageName Name => isUnion ? new StageName("UnionIterator2", typeof(T)) : StageName.Of("Distinct", typeof(T));

    public override bool Contains(T value) => comparer == null ? Source.Contains(value) : base.Contains(value);

    public override bool TryAt(int index, out T found) => index == 0 ? Sequences.TryAt(Source, 0, out found) : base.TryAt(index, out found);

    public override int Count() => ToSet().Count;

    public override void AddTo(List<T> list) => list.AddRange(ToSet());

    public override bool MoveNext()
    {
        while (TryRead(out T item))
        {
            if (_seen.Add(item))
            {
                Item = item;
                return true;
            }
        }
        return false;
    }

    public override bool PushInto<TSink>(ref TSink sink)
    {
        var filtering = new Sinks.Filtering<T, TSink>(new HashSet<T>(comparer).Add, sink);
        bool isWhole = Push.Into(Source, ref filtering);
        sink = filtering.Next;
        return isWhole;
    }

    protected override Stage<T> Copy() => new Distinction<T>(Source, comparer, isUnion);

    protected override void Begin() => _seen = new HashSet<T>(comparer);

    private HashSet<T> ToSet() => new HashSet<T>(Source, comparer);
}
