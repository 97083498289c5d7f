using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Minics;

namespace System;

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2> : IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>, IComparable, ITupleItems
{
    public T1 Item1;
    public T2 Item2;

    public ValueTuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    object[] IComposite.Items => new object[] { Item1, Item2 };

    int ITuple.Length => Tuples.Items(this).Length;

    object ITuple.this[int index] => Tuples.Items(this)[index];

    public override string ToString() => Tuples.Text(this);

    public bool Equals(ValueTuple<T1, T2> other) => Equality.Same(Item1, other.Item1) && Equality.Same(Item2, other.Item2);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(Item1, Item2);

    public int CompareTo(ValueTuple<T1, T2> other)
    {
        int order = Order.Compare(Item1, other.Item1);
        if (order == 0)
            order = Order.Compare(Item2, other.Item2);
        return order;
    }

    int IComparable.CompareTo(object other) => Tuples.Compare(this, other);
}
