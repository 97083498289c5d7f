namespace Minics.Tasks;

/// <summary>A ring that grows, for use under a lock.</summary>
internal sealed class Deque<T> : IBuffer<T>
{
    private const int FirstCapacity = 4;

    private T[] _items = [];
    private int _first;

    public int Count { get; private set; }

    public T First => this[0];

    public ref T this[int index] => ref _items[(_first + index) & (_items.Length - 1)];

    public void Add(T item)
    {
        if (Count == _items.Length)
            Grow();
        this[Count++] = item;
    }

    public T TakeFirst()
    {
        T item = Take(0);
        _first = (_first + 1) & (_items.Length - 1);
        return item;
    }

    public T TakeLast() => Take(Count - 1);

    public void Clear()
    {
        _items = [];
        _first = 0;
        Count = 0;
    }

    private T Take(int index)
    {
        ref T slot = ref this[index];
        T item = slot;
        slot = default;
        Count--;
        return item;
    }

    private void Grow()
    {
        var larger = new T[Count == 0 ? FirstCapacity : 2L * Count];
        for (int i = 0; i < Count; i++)
            larger[i] = this[i];
        _items = larger;
        _first = 0;
    }
}
