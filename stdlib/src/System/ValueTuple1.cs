using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

public struct ValueTuple<T1> : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>, IComparable, ITupleItems
{
    public T1 Item1;

    public ValueTuple(T1 item1)
    {
        Item1 = item1;
    }

    object[] IComposite.Items => new object[] { Item1 };

    int ITuple.Length => Tuples.Items(this).Length;

    object ITuple.this[int index] => Tuples.Items(this)[index];

    public override string ToString() => Tuples.Text(this);

    public bool Equals(ValueTuple<T1> other) => Equality.Same(Item1, other.Item1);

    public override bool Equals(object obj) => obj is ValueTuple<T1> other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(Item1);

    public int CompareTo(ValueTuple<T1> other) => Order.Compare(Item1, other.Item1);

    int IComparable.CompareTo(object other) => Tuples.Compare(this, other);
}
