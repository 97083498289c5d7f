using Minics;

namespace System.Collections.Generic;

public abstract class EqualityComparer<T> : IEqualityComparer, IEqualityComparer<T>
{
    private static readonly Natural s_default = new Natural();

    public static EqualityComparer<T> Default => s_default;

    public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> getHashCode = null) =>
        new ByFunctions(equals ?? throw new ArgumentNullException(nameof(equals)), getHashCode);

    public abstract bool Equals(T x, T y);

    public abstract int GetHashCode(T obj);

    bool IEqualityComparer.Equals(object x, object y) =>
        x == y || (x != null && y != null && Equals(Untyped.Compared<T>(x), Untyped.Compared<T>(y)));


    int IEqualityComparer.GetHashCode(object obj) => obj == null ? 0 : GetHashCode(Untyped.Compared<T>(obj));

    /// <summary>Null for the default comparer, which callers replace with an inlined comparison.</summary>
    internal static IEqualityComparer<T> UnlessDefault(IEqualityComparer<T> comparer) =>
        comparer is Natural ? null : comparer;

    private sealed class Natural : EqualityComparer<T>
    {
        public override bool Equals(T x, T y) => Equality.Same(x, y);

        public override int GetHashCode(T obj) => Equality.Hash(obj);
    }

    private sealed class ByFunctions : EqualityComparer<T>
    {
        private readonly Func<T, T, bool> _equals;
        private readonly Func<T, int> _hash;

        public ByFunctions(Func<T, T, bool> equals, Func<T, int> hash)
        {
            _equals = equals;
            _hash = hash;
        }

        public override bool Equals(T x, T y) => _equals(x, y);

        public override int GetHashCode(T obj) => _hash == null ? throw new NotSupportedException() : _hash(obj);
    }
}
