using System;
using System.Collections.Generic;
using System.Threading;
using Minics.Tasks;

namespace Minics.Parallelism;

/// <summary>An enumerator from which threads take runs of items in turn.</summary>
internal sealed class SharedEnumerator<T>(IEnumerable<T> source) : IDisposable
{
    private IEnumerator<T> _items;
    private long _itemsTaken;
    private long _runsTaken;
    private volatile bool _hasEnded;

    public bool HasEnded => _hasEnded;

    public long RunsTaken => Volatile.Read(ref _runsTaken);

    /// <summary>
    /// Gives how many items it put in the buffer, the place of the first in the source, and the run's number.
    /// </summary>
    public int Take(T[] buffer, out long start, out long number)
    {
        Enter();
        try
        {
            start = _itemsTaken;
            number = _runsTaken;
            if (_hasEnded)
                return 0;
            _items ??= source.GetEnumerator();
            int count = 0;
            while (count < buffer.Length && _items.MoveNext())
                buffer[count++] = _items.Current;
            _hasEnded = count < buffer.Length;
            _itemsTaken += count;
            _runsTaken += Math.Sign(count);
            return count;
        }
        catch
        {
            _hasEnded = true;
            throw;
        }
        finally
        {
            Monitor.Exit(this);
        }
    }

    public void Dispose()
    {
        _hasEnded = true;
        Interlocked.Exchange(ref _items, null)?.Dispose();
    }

    /// <summary>The source may be a parallel query itself, which needs the worker that waits here.</summary>
    private void Enter()
    {
        if (Monitor.TryEnter(this))
            return;
        bool isReplaced = WorkerPool.BeginBlocking();
        try
        {
            Monitor.Enter(this);
        }
        finally
        {
            if (isReplaced)
                WorkerPool.EndBlocking();
        }
    }
}
