namespace Minics.Linq;

/// <summary>The order of the elements being sorted, which it knows by their indices. Ties keep their first order.</summary>
internal abstract class Ranking
{
    public abstract int Compare(int left, int right);

    /// <summary>The indices, sorted.</summary>
    public abstract int[] Sort();
}
