using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A queue with a capacity. Each change wakes everyone who waits for it, and they try again in turn.</summary>
internal sealed class BufferedChannel<T> : Channel<T>
{
    private readonly LinkedList<T> _items = new LinkedList<T>();
    private readonly WaitQueue<bool> _readers = new WaitQueue<bool>();
    private readonly WaitQueue<bool> _writers = new WaitQueue<bool>();
    private readonly Task<bool> _closed = new Task<bool>();
    private readonly Task<bool> _drained = new Task<bool>(state: null, TaskCreationOptions.RunContinuationsAsynchronously);
    private readonly int _capacity;
    private readonly BoundedChannelFullMode _whenFull;

    public BufferedChannel(int capacity, BoundedChannelFullMode whenFull)
    {
        if (capacity == 0)
            throw Errors.Unsupported("channels with no capacity");
        _capacity = capacity;
        _whenFull = whenFull;
        Reader = new ReadingEnd(this);
        Writer = new WritingEnd(this);
    }

    private bool CanWrite => !_closed.IsCompleted && (_items.Count < _capacity || _whenFull != BoundedChannelFullMode.Wait);

    private ValueTask<bool> Wait(bool isReady, WaitQueue<bool> queue, CancellationToken token) =>
        token.HasBeenCanceled ? ValueTask.FromCanceled<bool>(token)
        : isReady ? new ValueTask<bool>(true)
        : new ValueTask<bool>(_closed.IsCompleted ? _closed : queue.Join(token));

    private void Wake(WaitQueue<bool> queue)
    {
        while (queue.Next() is Task<bool> turn)
        {
            if (_closed.IsCompleted)
                turn.Follow(_closed);
            else
                turn.TrySetResult(true);
        }
        if (_closed.IsCompleted && _items.Count == 0)
            _drained.Follow(_closed);
    }

    private sealed class ReadingEnd : ChannelReader<T>
    {
        private readonly BufferedChannel<T> _channel;

        public ReadingEnd(BufferedChannel<T> channel) => _channel = channel;

        public override Task Completion => _channel._drained;

        public override bool CanCount => true;

        public override bool CanPeek => true;

        public override int Count => _channel._items.Count;

        public override bool TryPeek(out T item)
        {
            item = Count > 0 ? _channel._items.First.Value : default;
            return Count > 0;
        }

        public override bool TryRead(out T item)
        {
            if (!TryPeek(out item))
                return false;
            _channel._items.RemoveFirst();
            _channel.Wake(_channel._writers);
            return true;
        }

        public override ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken) =>
            _channel.Wait(Count > 0, _channel._readers, cancellationToken);
    }

    private sealed class WritingEnd : ChannelWriter<T>
    {
        private readonly BufferedChannel<T> _channel;

        public WritingEnd(BufferedChannel<T> channel) => _channel = channel;

        public override bool TryWrite(T item)
        {
            if (!_channel.CanWrite)
                return false;
            LinkedList<T> items = _channel._items;
            if (items.Count == _channel._capacity)
            {
                if (_channel._whenFull == BoundedChannelFullMode.DropWrite)
                    return true;
                items.Remove(_channel._whenFull == BoundedChannelFullMode.DropOldest ? items.First : items.Last);
            }
            items.AddLast(item);
            _channel.Wake(_channel._readers);
            return true;
        }

        public override ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken) =>
            _channel.Wait(_channel.CanWrite, _channel._writers, cancellationToken);

        public override bool TryComplete(Exception error)
        {
            if (!(error == null ? _channel._closed.TrySetResult(false) : _channel._closed.TrySetThrown(error)))
                return false;
            _channel.Wake(_channel._readers);
            _channel.Wake(_channel._writers);
            return true;
        }
    }
}
