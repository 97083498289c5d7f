using System;
using System.Collections;

namespace Minics;

/// <summary>A value that can be compared item by item: an array or a tuple.</summary>
internal interface IComposite : IStructuralEquatable, IStructuralComparable
{
    object[] Items { get; }

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        if (this is Array && ReferenceEquals(this, other))
            return true;
        if (!Matches(other, out object[] right))
            return false;
        object[] left = Items;
        for (int i = 0; i < left.Length; i++)
        {
            if (!comparer.Equals(left[i], right[i]))
                return false;
        }
        return true;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
    {
        if (this is Array)
            ArgumentNullException.ThrowIfNull(comparer, nameof(comparer));
        int hash = 0;
        foreach (object item in Items)
            hash = HashCode.Combine(hash, comparer.GetHashCode(item));
        return hash;
    }

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        if (other == null)
            return 1;
        if (!Matches(other, out object[] right))
            throw new ArgumentException("Argument must be of type " + GetType() + ".", nameof(other));
        object[] left = Items;
        int order = 0;
        for (int i = 0; i < left.Length && order == 0; i++)
            order = comparer.Compare(left[i], right[i]);
        return order;
    }

    private bool Matches(object other, out object[] items)
    {
        items = (other as IComposite)?.Items;
        return items != null
            && (this is Array array ? other is Array && array.Length == items.Length : other.GetType() == GetType());
    }
}
