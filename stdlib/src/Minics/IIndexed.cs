namespace Minics;

/// <summary>What an <see cref="IndexEnumerator{T, TItems}"/> walks.</summary>
internal interface IIndexed<T>
{
    int Count { get; }

    /// <summary>Counts the changes to the collection.</summary>
    int Version { get; }

    T At(int index);
}
