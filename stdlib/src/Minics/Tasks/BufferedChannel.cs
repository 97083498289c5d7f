using System;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>
/// Every kind of channel: a buffer with a capacity, which may be zero, and those who wait at either end.
/// </summary>
/// <remarks>
/// One gate guards it, and waiters are completed after it is left. A reader waits for an item only while there is
/// none, and a writer only while the buffer is full. Each is handed what it waits for, so none wakes in vain.
/// </remarks>
internal sealed class BufferedChannel<T> : Channel<T>
{
    private readonly object _gate = new();
    private readonly IBuffer<T> _items;
    private readonly int _capacity = int.MaxValue;
    private readonly BoundedChannelFullMode _whenFull;
    private readonly Action<T> _dropped;
    private readonly bool _mayInline;

    /// <summary>Calls of ReadAsync and WriteAsync.</summary>
    private readonly WaitList<T> _readers;
    private readonly WaitList<T> _writers;

    /// <summary>Calls of WaitToReadAsync and WaitToWriteAsync.</summary>
    private readonly WaitList<bool> _readWatchers;
    private readonly WaitList<bool> _writeWatchers;

    private readonly Task<bool> _drained = new();
    private bool _isClosed;
    private Exception _error;

    public BufferedChannel(IBuffer<T> items, ChannelOptions options)
    {
        _items = items;
        _mayInline = options.AllowSynchronousContinuations;
        _readers = new WaitList<T>(_gate);
        _writers = new WaitList<T>(_gate);
        _readWatchers = new WaitList<bool>(_gate);
        _writeWatchers = new WaitList<bool>(_gate);
        Reader = new ReadingEnd(this);
        Writer = new WritingEnd(this);
    }

    public BufferedChannel(BoundedChannelOptions options, Action<T> dropped) : this(new Deque<T>(), options)
    {
        _capacity = options.Capacity;
        _whenFull = options.FullMode;
        _dropped = dropped;
    }

    private bool CanRead => _items.Count > 0 || !_writers.IsEmpty;

    private bool CanWrite => _items.Count < _capacity || _whenFull != BoundedChannelFullMode.Wait || !_readers.IsEmpty;

    private static Task<TResult> Failed<TResult>(Exception failure)
    {
        var task = new Task<TResult>();
        task.TrySetThrown(failure);
        return task;
    }

    private Exception ClosedException() => _error switch
    {
        null => new ChannelClosedException(),
        OperationCanceledException => _error,
        _ => new ChannelClosedException(_error),
    };

    /// <summary>Takes an item. Failing that, if it is to wait, it gives a task for one.</summary>
    private bool Read(out T item, bool waits, CancellationToken token, out Task<T> later)
    {
        Waiter<T> writer = null;
        Waiter<bool> watchers = null;
        bool isRead;
        bool isDrained = false;
        item = default;
        later = null;
        lock (_gate)
        {
            isRead = CanRead;
            if (isRead)
            {
                writer = _writers.Take();
                if (writer != null)
                    _items.Add(writer.Offer);
                item = _items.TakeFirst();
                isDrained = _isClosed && _items.Count == 0;
            }
            else if (waits)
                later = _isClosed ? Failed<T>(ClosedException()) : _readers.Add(token);
            if (!_writeWatchers.IsEmpty && CanWrite)
                watchers = _writeWatchers.TakeAll();
        }
        writer?.TrySetResult(default, _mayInline);
        watchers?.CompleteAll(true, _mayInline);
        if (isDrained)
            EndReading();
        return isRead;
    }

    /// <summary>Gives or drops an item. Failing that, if it is to wait, it gives a task for the giving.</summary>
    private bool Write(T item, bool waits, CancellationToken token, out Task later)
    {
        Waiter<T> reader = null;
        Waiter<bool> watchers = null;
        bool isWritten;
        bool hasDropped = false;
        later = null;
        lock (_gate)
        {
            isWritten = !_isClosed && CanWrite;
            if (isWritten)
            {
                reader = _readers.Take();
                if (reader == null)
                    hasDropped = Store(ref item);
            }
            else if (waits)
                later = _isClosed ? Failed<T>(ClosedException()) : _writers.Add(token, offer: item);
            if (!_readWatchers.IsEmpty && CanRead)
                watchers = _readWatchers.TakeAll();
        }
        reader?.TrySetResult(item, _mayInline);
        watchers?.CompleteAll(true, _mayInline);
        if (hasDropped)
            _dropped?.Invoke(item);
        return isWritten;
    }

    /// <summary>If the buffer is full, this gives true and changes the item to the one that is dropped.</summary>
    private bool Store(ref T item)
    {
        if (_items.Count < _capacity)
        {
            _items.Add(item);
            return false;
        }
        if (_whenFull != BoundedChannelFullMode.DropWrite && _capacity > 0)
        {
            T old = _whenFull == BoundedChannelFullMode.DropOldest ? _items.TakeFirst() : ((Deque<T>)_items).TakeLast();
            _items.Add(item);
            item = old;
        }
        return true;
    }

    private ValueTask<bool> Watch(WaitList<bool> watchers, CancellationToken token)
    {
        if (token.IsCancellationRequested)
            return ValueTask.FromCanceled<bool>(token);
        lock (_gate)
        {
            if (watchers == _readWatchers ? CanRead : !_isClosed && CanWrite)
                return new ValueTask<bool>(true);
            if (!_isClosed)
                return new ValueTask<bool>(watchers.Add(token));
            return _error == null ? new ValueTask<bool>(false) : new ValueTask<bool>(Failed<bool>(_error));
        }
    }

    private bool Close(Exception error)
    {
        Waiter<T> readers, writers;
        Waiter<bool> readWatchers, writeWatchers;
        bool isDrained;
        lock (_gate)
        {
            if (_isClosed)
                return false;
            _isClosed = true;
            _error = error;
            isDrained = _items.Count == 0;
            readers = _readers.TakeAll();
            writers = _writers.TakeAll();
            readWatchers = _readWatchers.TakeAll();
            writeWatchers = _writeWatchers.TakeAll();
        }
        if (isDrained)
            EndReading();
        readers?.FailAll(ClosedException(), _mayInline);
        writers?.FailAll(ClosedException(), _mayInline);
        Dismiss(readWatchers);
        Dismiss(writeWatchers);
        return true;
    }

    private void Dismiss(Waiter<bool> watchers)
    {
        if (_error == null)
            watchers?.CompleteAll(false, _mayInline);
        else
            watchers?.FailAll(_error, _mayInline);
    }

    private void EndReading()
    {
        if (_error == null)
            _drained.TrySetResult(true, _mayInline);
        else
            _drained.TrySetThrown(_error, _mayInline);

        // Readers are told of the error too, so it is not lost if nobody looks here.
        _ = _drained.Exception;
    }

    private sealed class ReadingEnd(BufferedChannel<T> channel) : ChannelReader<T>
    {
        public override Task Completion => channel._drained;

        public override bool CanCount => true;

        public override bool CanPeek => true;

        public override int Count
        {
            get
            {
                lock (channel._gate)
                    return channel._items.Count;
            }
        }

        public override bool TryPeek(out T item)
        {
            lock (channel._gate)
            {
                if (channel._items.Count > 0)
                    item = channel._items.First;
                else
                    item = channel._writers.Oldest is { } writer ? writer.Offer : default;
                return channel.CanRead;
            }
        }

        public override bool TryRead(out T item) => channel.Read(out item, waits: false, default, out _);

        public override ValueTask<T> ReadAsync(CancellationToken cancellationToken)
        {
            if (cancellationToken.IsCancellationRequested)
                return ValueTask.FromCanceled<T>(cancellationToken);
            return channel.Read(out T item, waits: true, cancellationToken, out Task<T> later)
                ? new ValueTask<T>(item)
                : new ValueTask<T>(later);
        }

        public override ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken) =>
            channel.Watch(channel._readWatchers, cancellationToken);
    }

    private sealed class WritingEnd(BufferedChannel<T> channel) : ChannelWriter<T>
    {
        public override bool TryWrite(T item) => channel.Write(item, waits: false, default, out _);

        public override ValueTask WriteAsync(T item, CancellationToken cancellationToken)
        {
            if (cancellationToken.IsCancellationRequested)
                return ValueTask.FromCanceled(cancellationToken);
            return channel.Write(item, waits: true, cancellationToken, out Task later) ? default : new ValueTask(later);
        }

        public override ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken) =>
            channel.Watch(channel._writeWatchers, cancellationToken);

        public override bool TryComplete(Exception error) => channel.Close(error);
    }
}
