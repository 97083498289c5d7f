namespace Minics.Linq;

/// <summary>The keys of the best element so far, in a search for one end of an ordering.</summary>
internal abstract class Leader<T>
{
    public abstract void Become(T item);

    /// <summary>Whether the item is nearer that end, in which case it leads from now on.</summary>
    public abstract bool YieldsTo(T item, bool seeksLast);
}
