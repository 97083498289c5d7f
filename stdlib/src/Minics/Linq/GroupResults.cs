using System;
using System.Collections.Generic;
using System.Linq;

namespace Minics.Linq;

/// <summary>GroupBy with a result selector, which a count of the groups does not run.</summary>
internal sealed class GroupResults<TKey, TElement, TResult>(
    IEnumerable<IGrouping<TKey, TElement>> groups, Func<TKey, IEnumerable<TElement>, TResult> resultOf)
    : Transform<IGrouping<TKey, TElement>, TResult>(groups)
{
    public override StageName Name => StageName.Of("GroupByResult", typeof(TElement), typeof(TKey), typeof(TResult));

    public override int Count() => Source.Count();

    public override bool MoveNext()
    {
        if (_progress != Progress.Running && !Open())
            return false;
        if (!_cursor.MoveNext())
            return End();
        Item = resultOf(_cursor.Current.Key, _cursor.Current);
        return true;
    }

    protected override Stage<TResult> Copy() => new GroupResults<TKey, TElement, TResult>(Source, resultOf);
}
