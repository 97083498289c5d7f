using Minics;

namespace System.Collections;

public static class StructuralComparisons
{
    public static IComparer StructuralComparer { get; } = new Structural();

    public static IEqualityComparer StructuralEqualityComparer { get; } = new Structural();

    private sealed class Structural : IComparer, IEqualityComparer
    {
        public int Compare(object x, object y) =>
            x is IStructuralComparable parts && y != null ? parts.CompareTo(y, this) : Order.CompareObjects(x, y);

        public new bool Equals(object x, object y) =>
            x is IStructuralEquatable parts ? parts.Equals(y, this) : object.Equals(x, y);

        public int GetHashCode(object obj) => obj is IStructuralEquatable parts ? parts.GetHashCode(this) : Equality.Hash(obj);
    }
}
