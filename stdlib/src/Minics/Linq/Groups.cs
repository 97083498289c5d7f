using System;
using System.Collections.Generic;
using System.Linq;

namespace Minics.Linq;

/// <summary>GroupBy. With no element selector, the elements are the source's.</summary>
internal sealed class Groups<TSource, TKey, TElement>(
    IEnumerable<TSource> source, Func<TSource, TKey> keyOf, Func<TSource, TElement> elementOf, IEqualityComparer<TKey> comparer)
    : Stage<IGrouping<TKey, TElement>>
{
    private Lookup<TKey, TElement> _lookup;
    private int _taken;

    public override StageName Name => elementOf == null
        ? StageName.Of("GroupBy", typeof(TSource), typeof(TKey))
        : StageName.Of("GroupBy", typeof(TSource), typeof(TKey), typeof(TElement));

    public override bool MoveNext()
    {
        if (_progress == Progress.Fresh)
        {
            _progress = Progress.Finished;
            object lookup = elementOf == null ? source.ToLookup(keyOf, comparer) : (object)source.ToLookup(keyOf, elementOf, comparer);
            (_lookup, _progress) = ((Lookup<TKey, TElement>)lookup, Progress.Running);
        }
        if (_progress == Progress.Finished || _taken == _lookup.Count)
            return false;
        Item = _lookup.At(_taken++);
        return true;
    }

    protected override Stage<IGrouping<TKey, TElement>> Copy() => new Groups<TSource, TKey, TElement>(source, keyOf, elementOf, comparer);
}
