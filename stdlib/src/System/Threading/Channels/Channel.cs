using Minics.Tasks;

namespace System.Threading.Channels;

public static class Channel
{
    public static Channel<T> CreateUnbounded<T>() => CreateUnbounded<T>(new UnboundedChannelOptions());

    public static Channel<T> CreateUnbounded<T>(UnboundedChannelOptions options)
    {
        ArgumentNullException.ThrowIfNull(options, nameof(options));
        return new BufferedChannel<T>(new Deque<T>(), options);
    }

    public static Channel<T> CreateUnboundedPrioritized<T>() =>
        CreateUnboundedPrioritized(new UnboundedPrioritizedChannelOptions<T>());

    public static Channel<T> CreateUnboundedPrioritized<T>(UnboundedPrioritizedChannelOptions<T> options)
    {
        ArgumentNullException.ThrowIfNull(options, nameof(options));
        return new BufferedChannel<T>(new PriorityBuffer<T>(options.Comparer), options);
    }

    public static Channel<T> CreateBounded<T>(int capacity) => CreateBounded<T>(new BoundedChannelOptions(capacity));

    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options) => CreateBounded<T>(options, null);

    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options, Action<T> itemDropped)
    {
        ArgumentNullException.ThrowIfNull(options, nameof(options));
        return new BufferedChannel<T>(options, itemDropped);
    }
}
