using Minics.Tasks;

namespace System.Threading.Channels;

public static class Channel
{
    public static Channel<T> CreateUnbounded<T>() => new BufferedChannel<T>(int.MaxValue, BoundedChannelFullMode.Wait);

    public static Channel<T> CreateUnbounded<T>(UnboundedChannelOptions options)
    {
        ArgumentNullException.ThrowIfNull(options, nameof(options));
        return CreateUnbounded<T>();
    }

    public static Channel<T> CreateBounded<T>(int capacity) => CreateBounded<T>(new BoundedChannelOptions(capacity));

    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options)
    {
        ArgumentNullException.ThrowIfNull(options, nameof(options));
        return new BufferedChannel<T>(options.Capacity, options.FullMode);
    }
}
