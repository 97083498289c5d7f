using System.Runtime.CompilerServices;
using Minics;

namespace System;

public class Tuple<T1, T2> : IComparable, ITupleItems
{
    public Tuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public T1 Item1 { get; }

    public T2 Item2 { get; }

    object[] IComposite.Items => new object[] { Item1, Item2 };

    int ITuple.Length => Tuples.Items(this).Length;

    object ITuple.this[int index] => Tuples.Items(this)[index];

    public override string ToString() => Tuples.Text(this);

    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2> other && Equality.Same(Item1, other.Item1) && Equality.Same(Item2, other.Item2);

    public override int GetHashCode() => Tuples.Combine(Equality.Hash(Item1), Equality.Hash(Item2));

    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj);
}
