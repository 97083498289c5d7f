using System.Collections.Generic;
using System.Threading.Tasks;

namespace System.Threading.Channels;

public abstract class ChannelReader<T>
{
    public virtual Task Completion => new Task();

    public virtual bool CanCount => false;

    public virtual bool CanPeek => false;

    public virtual int Count => throw new NotSupportedException();

    public abstract bool TryRead(out T item);

    public virtual bool TryPeek(out T item)
    {
        item = default;
        return false;
    }

    public abstract ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken = default);

    public virtual async ValueTask<T> ReadAsync(CancellationToken cancellationToken = default)
    {
        try
        {
            while (await WaitToReadAsync(cancellationToken).ConfigureAwait(false))
            {
                if (TryRead(out T item))
                    return item;
            }
        }
        catch (Exception cause) when (cause is not (ChannelClosedException or OperationCanceledException))
        {
            throw new ChannelClosedException(cause);
        }
        throw new ChannelClosedException();
    }

    public virtual async IAsyncEnumerable<T> ReadAllAsync(
        [System.Runtime.CompilerServices.EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        while (await WaitToReadAsync(cancellationToken).ConfigureAwait(false))
        {
            while (TryRead(out T item))
                yield return item;
        }
    }
}
