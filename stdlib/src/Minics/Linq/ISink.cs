namespace Minics.Linq;

/// <summary>The body of a loop over a sequence, with its variables. See <see cref="Push"/>.</summary>
internal interface ISink<T>
{
    /// <summary>Gives whether to go on.</summary>
    bool Take(T item);
}
