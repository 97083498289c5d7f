namespace System.Collections;

public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new Comparer();
    public static readonly Comparer DefaultInvariant = Default;

    private Comparer() { }

    public int Compare(object a, object b) => Minics.Order.CompareObjects(a, b);
}
