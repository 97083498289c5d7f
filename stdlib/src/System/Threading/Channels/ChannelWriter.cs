using System.Threading.Tasks;

namespace System.Threading.Channels;

public abstract class ChannelWriter<T>
{
    public abstract bool TryWrite(T item);

    public abstract ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken = default);

    public virtual bool TryComplete(Exception error = null) => false;

    public void Complete(Exception error = null)
    {
        if (!TryComplete(error))
            throw new ChannelClosedException();
    }

    public virtual async ValueTask WriteAsync(T item, CancellationToken cancellationToken = default)
    {
        try
        {
            while (await WaitToWriteAsync(cancellationToken).ConfigureAwait(false))
            {
                if (TryWrite(item))
                    return;
            }
        }
        catch (Exception cause) when (cause is not (ChannelClosedException or OperationCanceledException))
        {
            throw new ChannelClosedException(cause);
        }
        throw new ChannelClosedException();
    }
}
