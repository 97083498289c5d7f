using System.Collections.Generic;
using System.Linq;

namespace Minics.Linq;

internal sealed class Grouping<TKey, TElement> : List<TElement>, IGrouping<TKey, TElement>
{
    public Grouping(TKey key) => Key = key;

    public TKey Key { get; }
}
