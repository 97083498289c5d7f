using System.Collections.Generic;

namespace System.Threading;

/// <remarks>
/// Each thread has an array of cells for each type of value, and each instance has an index into those arrays. An
/// index is reused only after all its cells have been retired, so a cell that is in use belongs to the index's holder.
/// </remarks>
public class ThreadLocal<T> : IDisposable
{
    private const int NoIndex = -1;

    private static readonly Stack<int> s_freeIndexes = new();
    private static int s_indexes;

    [ThreadStatic]
    private static Cell[] t_cells;

    /// <summary>Its own lock guards it.</summary>
    private readonly List<Cell> _cells = [];
    private readonly Func<T> _factory;
    private readonly bool _tracksAll;
    private volatile int _index = NoIndex;

    public ThreadLocal() : this(false) { }

    public ThreadLocal(bool trackAllValues)
    {
        _tracksAll = trackAllValues;
        lock (s_freeIndexes)
            _index = s_freeIndexes.TryPop(out int free) ? free : s_indexes++;
    }

    public ThreadLocal(Func<T> valueFactory) : this(valueFactory, false) { }

    public ThreadLocal(Func<T> valueFactory, bool trackAllValues) : this(trackAllValues) =>
        _factory = valueFactory ?? throw new ArgumentNullException(nameof(valueFactory));

    ~ThreadLocal() => Dispose(false);

    public bool IsValueCreated
    {
        get
        {
            CheckUsable();
            return OwnCell != null;
        }
    }

    public IList<T> Values
    {
        get
        {
            if (!_tracksAll)
                throw new InvalidOperationException(
                    "The ThreadLocal object is not tracking values. To use the Values property, use a ThreadLocal "
                    + "constructor that accepts the trackAllValues parameter and set the parameter to true.");
            lock (_cells)
            {
                CheckUsable();
                List<T> values = _cells.ConvertAll(cell => cell.Value);
                values.Reverse();
                return values;
            }
        }
    }

    /// <remarks>The check comes last, so that the finaliser cannot retire the cell while it is in use.</remarks>
    public T Value
    {
        get
        {
            T value = (OwnCell ?? Create()).Value;
            CheckUsable();
            return value;
        }
        set
        {
            (OwnCell ?? Add(value)).Value = value;
            CheckUsable();
        }
    }

    private Cell OwnCell
    {
        get
        {
            Cell[] cells = t_cells;
            int index = _index;
            return cells != null && (uint)index < (uint)cells.Length && cells[index] is { Thread: not null } cell
                ? cell
                : null;
        }
    }

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    public override string ToString() => Value.ToString();

    protected virtual void Dispose(bool disposing)
    {
        int index;
        lock (_cells)
        {
            index = _index;
            _index = NoIndex;
            foreach (Cell cell in _cells)
            {
                cell.Thread = null;
                cell.Value = default;
            }
            _cells.Clear();
        }
        if (index == NoIndex)
            return;
        lock (s_freeIndexes)
            s_freeIndexes.Push(index);
    }

    private Cell Create()
    {
        CheckUsable();
        T value = _factory == null ? default : _factory();
        return OwnCell == null
            ? Add(value)
            : throw new InvalidOperationException(
                "ValueFactory attempted to access the Value property of this instance.");
    }

    private Cell Add(T value)
    {
        lock (_cells)
        {
            CheckUsable();
            if (!_tracksAll && _cells.Count == _cells.Capacity)
            {
                _cells.RemoveAll(cell => !cell.Thread.IsAlive);
                _cells.EnsureCapacity(2 * _cells.Count);
            }
            var cell = new Cell { Thread = Thread.CurrentThread, Value = value, OutlivesThread = _tracksAll };
            _cells.Add(cell);
            if (t_cells == null)
                cell.Thread.AtEnd += ReleaseValues;
            if (t_cells == null || t_cells.Length <= _index)
                Array.Resize(ref t_cells, 2 * _index + 1);
            return t_cells[_index] = cell;
        }
    }

    private static void ReleaseValues()
    {
        foreach (Cell cell in t_cells)
        {
            if (cell is { OutlivesThread: false })
                cell.Value = default;
        }
        t_cells = null;
    }

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_index == NoIndex, this);

    private sealed class Cell
    {
        /// <summary>Null once the cell is retired.</summary>
        public Thread Thread;
        public T Value;
        public bool OutlivesThread;
    }
}
