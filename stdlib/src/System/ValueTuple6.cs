using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Minics;

namespace System;

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    object[] IComposite.Items => new object[] { Item1, Item2, Item3, Item4, Item5, Item6 };

    int ITuple.Length => Tuples.Items(this).Length;

    object ITuple.this[int index] => Tuples.Items(this)[index];

    public override string ToString() => Tuples.Text(this);

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Equality.Same(Item1, other.Item1) && Equality.Same(Item2, other.Item2) && Equality.Same(Item3, other.Item3)
            && Equality.Same(Item4, other.Item4) && Equality.Same(Item5, other.Item5) && Equality.Same(Item6, other.Item6);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
    {
        int order = Order.Compare(Item1, other.Item1);
        if (order == 0)
            order = Order.Compare(Item2, other.Item2);
        if (order == 0)
            order = Order.Compare(Item3, other.Item3);
        if (order == 0)
            order = Order.Compare(Item4, other.Item4);
        if (order == 0)
            order = Order.Compare(Item5, other.Item5);
        if (order == 0)
            order = Order.Compare(Item6, other.Item6);
        return order;
    }

    int IComparable.CompareTo(object other) => Tuples.Compare(this, other);
}
