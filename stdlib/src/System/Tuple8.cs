using System.Runtime.CompilerServices;
using Minics;

namespace System;

public class Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> : IComparable, ITupleItems
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    {
        if (rest is not ITupleItems || rest is ValueType)
            throw new ArgumentException("The last element of an eight element tuple must be a Tuple.");
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
        Rest = rest;
    }

    public T1 Item1 { get; }

    public T2 Item2 { get; }

    public T3 Item3 { get; }

    public T4 Item4 { get; }

    public T5 Item5 { get; }

    public T6 Item6 { get; }

    public T7 Item7 { get; }

    public TRest Rest { get; }

    object[] IComposite.Items => Tuples.Append(new object[] { Item1, Item2, Item3, Item4, Item5, Item6, Item7 }, Rest);

    int ITuple.Length => Tuples.Items(this).Length;

    object ITuple.this[int index] => Tuples.Items(this)[index];

    public override string ToString() => Tuples.Text(this);

    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Equality.Same(Item1, other.Item1)
            && Equality.Same(Item2, other.Item2) && Equality.Same(Item3, other.Item3) && Equality.Same(Item4, other.Item4)
            && Equality.Same(Item5, other.Item5) && Equality.Same(Item6, other.Item6) && Equality.Same(Item7, other.Item7)
            && Equality.Same(Rest, other.Rest);

    public override int GetHashCode() => Tuples.Hash(
    [
        Equality.Hash(Item1), Equality.Hash(Item2), Equality.Hash(Item3), Equality.Hash(Item4),
        Equality.Hash(Item5), Equality.Hash(Item6), Equality.Hash(Item7), Equality.Hash(Rest),
    ]);

    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj);
}
