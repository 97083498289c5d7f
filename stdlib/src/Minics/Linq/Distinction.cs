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
        if (_progress != Progress.Running && !Open())
            return false;
        _seen ??= new HashSet<T>(comparer);
        while (_cursor.MoveNext())
        {
            if (_seen.Add(Item = _cursor.Current))
                return true;
        }
        return End();
    }

    protected override Stage<T> Copy() => new Distinction<T>(Source, comparer, isUnion);

    private HashSet<T> ToSet() => new HashSet<T>(Source, comparer);
}
