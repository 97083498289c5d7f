using System.Collections;

namespace System.Linq;

public class ParallelQuery : IEnumerable
{
    private readonly IEnumerable _items;

    internal ParallelQuery(IEnumerable items) => _items = items;

    IEnumerator IEnumerable.GetEnumerator() => _items.GetEnumerator();
}
