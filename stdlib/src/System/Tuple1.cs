using System.Runtime.CompilerServices;
using Minics;

namespace System;

public class Tuple<T1> : IComparable, ITupleItems
{
    public Tuple(T1 item1)
    {
        Item1 = item1;
    }

    public T1 Item1 { get; }

    object[] IComposite.Items => new object[] { Item1 };

    int ITuple.Length => Tuples.Items(this).Length;

    object ITuple.this[int index] => Tuples.Items(this)[index];

    public override string ToString() => Tuples.Text(this);

    public override bool Equals(object obj) => obj is Tuple<T1> other && Equality.Same(Item1, other.Item1);

    public override int GetHashCode() => Equality.Hash(Item1);

    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj);
}
