using System.Collections.Generic;
using Minics;
using Minics.Tasks;

namespace System.Collections.Concurrent;

/// <remarks>
/// Threads are spread over a few deques, each with its own lock. A thread takes the newest item of its own, or else
/// the oldest of another. The bag is found empty only with all the locks held.
/// </remarks>
public class ConcurrentBag<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private const int DequesForEachCore = 4;
    private const int MostDeques = 64;

    private readonly Deque<T>[] _deques = new Deque<T>[Math.Min(DequesForEachCore * Waits.Cores, MostDeques)];

    public ConcurrentBag()
    {
        for (int i = 0; i < _deques.Length; i++)
            _deques[i] = new Deque<T>();
    }

    public ConcurrentBag(IEnumerable<T> collection) : this()
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        foreach (T item in collection)
            Add(item);
    }

    public int Count
    {
        get
        {
            using var locks = new AllLocks(_deques);
            int count = 0;
            foreach (Deque<T> deque in _deques)
                count = checked(count + deque.Count);
            return count;
        }
    }

    public bool IsEmpty => !TryPeek(out _);

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => throw Errors.NoSyncRoot();

    private int OwnIndex => Environment.CurrentManagedThreadId % _deques.Length;

    void ICollection.CopyTo(Array array, int index)
    {
        if (array is T[] typed)
            CopyTo(typed, index);
        else
            Snapshots.CopyTo(ToArray(), array, index);
    }

    public void Add(T item)
    {
        Deque<T> own = _deques[OwnIndex];
        lock (own)
            own.Add(item);
    }

    public bool TryTake(out T result) => Find(out result, takes: true);

    public bool TryPeek(out T result) => Find(out result, takes: false);

    public void Clear()
    {
        using var locks = new AllLocks(_deques);
        foreach (Deque<T> deque in _deques)
            deque.Clear();
    }

    public T[] ToArray()
    {
        using var locks = new AllLocks(_deques);
        var items = new T[Count];
        int place = items.Length;
        foreach (Deque<T> deque in _deques)
        {
            for (int i = 0; i < deque.Count; i++)
                items[--place] = deque[i];
        }
        return items;
    }

    public void CopyTo(T[] array, int index)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        ArgumentOutOfRangeException.ThrowIfNegative(index, nameof(index));
        T[] items = ToArray();
        if (items.Length > Math.Max(array.Length - index, 0))
            throw Errors.NoRoom(nameof(index));
        if (items.Length > 0)
            items.CopyTo(array, index);
    }

    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Add(item);
        return true;
    }

    private bool Find(out T result, bool takes)
    {
        if (Search(out result, takes))
            return true;
        using var locks = new AllLocks(_deques);
        return Search(out result, takes);
    }

    private bool Search(out T result, bool takes)
    {
        int own = OwnIndex;
        for (int i = 0; i < _deques.Length; i++)
        {
            Deque<T> deque = _deques[(own + i) % _deques.Length];
            if (deque.Count == 0)
                continue;
            lock (deque)
            {
                if (deque.Count == 0)
                    continue;
                if (takes)
                    result = i == 0 ? deque.TakeLast() : deque.TakeFirst();
                else
                    result = deque[i == 0 ? deque.Count - 1 : 0];
                return true;
            }
        }
        result = default;
        return false;
    }
}
