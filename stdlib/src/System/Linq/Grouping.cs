using System.Collections.Generic;

namespace System.Linq;

internal sealed class Grouping<TKey, TElement> : List<TElement>, IGrouping<TKey, TElement>
{
    public Grouping(TKey key) => Key = key;

    public TKey Key { get; }
}
