using System.Collections.Generic;
using Minics;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static bool Any<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        int count = Sequences.KnownCount(source);
        if (count >= 0)
            return count != 0;
        if (source is Stage<TSource> stage)
            return stage.TryAt(0, out _);
        using (IEnumerator<TSource> items = source.GetEnumerator())
            return items.MoveNext();
    }

    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryFirst(source, predicate, out TSource found);

    public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        var sink = new Sinks.Requiring<TSource>(predicate);
        return Push.Into(source, ref sink, mindsChanges: false);
    }

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) =>
        source is ICollection<TSource> collection ? collection.Contains(value)
        : source is Stage<TSource> stage ? stage.Contains(value)
        : source.Contains(value, null);

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer)
    {
        if (Runs.IsPlain<TSource>() && comparer == null && Sequences.TrySpan(source, out ReadOnlySpan<TSource> items))
            return Searching.IndexOf(items, value) >= 0;
        var sink = new Sinks.Seeking<TSource>(value, comparer);
        return !Push.Into(source, ref sink, mindsChanges: false);
    }

    public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        first.SequenceEqual(second, null);

    public static bool SequenceEqual<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer)
    {
        ArgumentNullException.ThrowIfNull(first, nameof(first));
        ArgumentNullException.ThrowIfNull(second, nameof(second));
        if (Sequences.TrySpan(first, out ReadOnlySpan<TSource> these) && Sequences.TrySpan(second, out ReadOnlySpan<TSource> those))
            return these.SequenceEqual(those, comparer);
        if (first is ICollection<TSource> left && second is ICollection<TSource> right && left.Count != right.Count)
            return false;
        var others = new Cursor<TSource>(second);
        try
        {
            foreach (TSource item in new Cursor<TSource>(first))
            {
                if (!others.MoveNext()
                    || !(comparer == null ? Equality.Same(item, others.Current) : comparer.Equals(item, others.Current)))
                    return false;
            }
            return !others.MoveNext();
        }
        finally
        {
            others.Dispose();
        }
    }

    public static TSource First<TSource>(this IEnumerable<TSource> source) =>
        TryAt(source, 0, out TSource found) ? found : throw Errors.NoElements();

    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryFirst(source, predicate, out TSource found) ? found : throw Errors.NoMatch();

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source) => source.FirstOrDefault(default(TSource));

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TryAt(source, 0, out TSource found) ? found : defaultValue;

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.FirstOrDefault(predicate, default(TSource));

    public static TSource FirstOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryFirst(source, predicate, out TSource found) ? found : defaultValue;

    public static TSource Last<TSource>(this IEnumerable<TSource> source) =>
        TryLast(source, out TSource found) ? found : throw Errors.NoElements();

    public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryLast(source, predicate, out TSource found) ? found : throw Errors.NoMatch();

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source) => source.LastOrDefault(default(TSource));

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TryLast(source, out TSource found) ? found : defaultValue;

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.LastOrDefault(predicate, default(TSource));

    public static TSource LastOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryLast(source, predicate, out TSource found) ? found : defaultValue;

    public static TSource Single<TSource>(this IEnumerable<TSource> source) =>
        TrySingle(source, out TSource found) ? found : throw Errors.NoElements();

    public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TrySingle(source, predicate, out TSource found) ? found : throw Errors.NoMatch();

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source) => source.SingleOrDefault(default(TSource));

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TrySingle(source, out TSource found) ? found : defaultValue;

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.SingleOrDefault(predicate, default(TSource));

    public static TSource SingleOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TrySingle(source, predicate, out TSource found) ? found : defaultValue;

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) =>
        source is IList<TSource> list
            ? list[index]
            : TryAt(source, index, out TSource found)
            ? found
            : throw Errors.IndexMustBeLess(nameof(index));

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, Index index) =>
        !index.IsFromEnd
            ? source.ElementAt(index.Value)
            : TryFromEnd(source, index.Value, out TSource found)
            ? found
            : throw new ArgumentOutOfRangeException(nameof(index));

    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) =>
        TryAt(source, index, out TSource found) ? found : default(TSource);

    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, Index index) =>
        !index.IsFromEnd
            ? source.ElementAtOrDefault(index.Value)
            : TryFromEnd(source, index.Value, out TSource found)
            ? found
            : default(TSource);

    private static bool TryAt<TSource>(IEnumerable<TSource> source, int index, out TSource found)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        found = default(TSource);
        return index >= 0 && Sequences.TryAt(source, index, out found);
    }

    private static bool TryFromEnd<TSource>(IEnumerable<TSource> source, int distance, out TSource found)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        int count = Sequences.KnownCount(source);
        if (count >= 0)
            return TryAt(source, count - distance, out found);
        TSource[] last = source.TakeLast(distance).ToArray();
        return TryAt(last, last.Length - distance, out found);
    }

    private static bool TryFirst<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out TSource found)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        var sink = new Sinks.Finding<TSource>(predicate);
        bool isFound = !Push.Into(source, ref sink, mindsChanges: false);
        found = sink.Found;
        return isFound;
    }

    private static bool TryLast<TSource>(IEnumerable<TSource> source, out TSource found)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return Sequences.TryLast(source, out found);
    }

    private static bool TryLast<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out TSource found)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        if (source is Ordering<TSource> ordering)
            return ordering.TryLast(predicate, out found);
        if (source is IList<TSource> or Stage<TSource> { IsCollection: true })
            return Sequences.TryFindBackwards(source, predicate, out found);
        bool isFound = false;
        found = default(TSource);
        foreach (TSource item in new Cursor<TSource>(source))
        {
            if (predicate(item))
            {
                found = item;
                isFound = true;
            }
        }
        return isFound;
    }

    private static bool TrySingle<TSource>(IEnumerable<TSource> source, out TSource found) =>
        TryOnly(source, item => true, "Sequence contains more than one element", out found);

    private static bool TrySingle<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out TSource found)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        return TryOnly(source, predicate, "Sequence contains more than one matching element", out found);
    }

    private static bool TryOnly<TSource>(
        IEnumerable<TSource> source, Func<TSource, bool> predicate, string ifSeveral, out TSource found)
    {
        var sink = new Sinks.Filtering<TSource, Sinks.Reaching<TSource>>(predicate, new(index: 1));
        if (!Push.Into(source, ref sink, mindsChanges: false))
            Throw.InvalidOperation(ifSeveral);
        found = sink.Next.Latest;
        return sink.Next.Left == 0;
    }
}
