namespace Minics.Tasks;

/// <summary>Where a channel keeps its items.</summary>
internal interface IBuffer<T>
{
    int Count { get; }

    T First { get; }

    void Add(T item);

    T TakeFirst();
}
