using System.Collections.Generic;

namespace System.Collections.Frozen;

public static class FrozenSet
{
    public static FrozenSet<T> Create<T>(params ReadOnlySpan<T> source) => source.ToArray().ToFrozenSet();

    public static FrozenSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params ReadOnlySpan<T> source) =>
        source.ToArray().ToFrozenSet(equalityComparer);

    public static FrozenSet<T> ToFrozenSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return source is FrozenSet<T> same && same.Comparer == (comparer ?? EqualityComparer<T>.Default)
            ? same
            : FrozenSet<T>.Of(new HashSet<T>(source, comparer));
    }
}
