using System.Collections.Generic;

namespace Minics.Tasks;

/// <summary>Keeps a loop in the program's `Equals` or `GetHashCode` from ending the turn in the middle of a lookup.</summary>
internal sealed class AtomicComparer<T>(IEqualityComparer<T> inner) : IEqualityComparer<T>
{
    /// <summary>Null, which is fastest, if comparing runs none of the program's code.</summary>
    public static AtomicComparer<T> Over(IEqualityComparer<T> comparer) =>
        comparer == null && (Runs.IsPlain<T>() || Intrinsics.Same<T, string>())
            ? null
            : new AtomicComparer<T>(comparer ?? EqualityComparer<T>.Default);

    public bool Equals(T x, T y)
    {
        using var hold = new TurnHold();
        return inner.Equals(x, y);
    }

    public int GetHashCode(T obj)
    {
        using var hold = new TurnHold();
        return inner.GetHashCode(obj);
    }
}
