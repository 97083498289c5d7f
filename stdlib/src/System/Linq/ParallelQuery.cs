using System.Collections;
using Minics.Parallelism;

namespace System.Linq;

public class ParallelQuery : IEnumerable
{
    internal readonly QuerySettings Settings;

    internal ParallelQuery(QuerySettings settings) => Settings = settings;

    IEnumerator IEnumerable.GetEnumerator() => GetUntypedEnumerator();

    internal virtual IEnumerator GetUntypedEnumerator() => throw new NotSupportedException();

    internal virtual ParallelQuery<object> Boxed() => throw new NotSupportedException();
}
