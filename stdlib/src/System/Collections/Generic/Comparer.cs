using Minics;

namespace System.Collections.Generic;

public abstract class Comparer<T> : IComparer, IComparer<T>
{
    private static readonly Natural s_default = new Natural();

    public static Comparer<T> Default => s_default;

    public static Comparer<T> Create(Comparison<T> comparison)
    {
        ArgumentNullException.ThrowIfNull(comparison, nameof(comparison));
        return new ByComparison(comparison);
    }

    public abstract int Compare(T x, T y);

    int IComparer.Compare(object x, object y) =>
        x == null || y == null ? Order.CompareObjects(x, y) : Compare(Untyped.Compared<T>(x), Untyped.Compared<T>(y));

    /// <summary>Null for the default comparer, which callers replace with an inlined comparison.</summary>
    internal static IComparer<T> UnlessDefault(IComparer<T> comparer) => comparer is Natural ? null : comparer;

    private sealed class Natural : Comparer<T>
    {
        public override int Compare(T x, T y) => Order.Compare(x, y);
    }

    private sealed class ByComparison : Comparer<T>
    {
        private readonly Comparison<T> _comparison;

        public ByComparison(Comparison<T> comparison) => _comparison = comparison;

        public override int Compare(T x, T y) => _comparison(x, y);
    }
}
