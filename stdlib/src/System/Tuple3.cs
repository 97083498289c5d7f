using System.Runtime.CompilerServices;
using Minics;

namespace System;

public class Tuple<T1, T2, T3> : IComparable, ITupleItems
{
    public Tuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public T1 Item1 { get; }

    public T2 Item2 { get; }

    public T3 Item3 { get; }

    object[] IComposite.Items => new object[] { Item1, Item2, Item3 };

    int ITuple.Length => Tuples.Items(this).Length;

    object ITuple.this[int index] => Tuples.Items(this)[index];

    public override string ToString() => Tuples.Text(this);

    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3> other && Equality.Same(Item1, other.Item1) && Equality.Same(Item2, other.Item2)
            && Equality.Same(Item3, other.Item3);

    public override int GetHashCode() => Tuples.Hash(
    [
        Equality.Hash(Item1), Equality.Hash(Item2), Equality.Hash(Item3),
    ]);

    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj);
}
