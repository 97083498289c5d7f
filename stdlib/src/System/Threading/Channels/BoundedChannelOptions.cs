namespace System.Threading.Channels;

public sealed class BoundedChannelOptions : ChannelOptions
{
    public BoundedChannelOptions(int capacity) =>
        Capacity = capacity >= 0 ? capacity : throw new ArgumentOutOfRangeException(nameof(capacity));

    public int Capacity
    {
        get;
        set => field = value >= 0 ? value : throw new ArgumentOutOfRangeException(nameof(value));
    }

    public BoundedChannelFullMode FullMode
    {
        get;
        set => field = value is >= BoundedChannelFullMode.Wait and <= BoundedChannelFullMode.DropWrite
            ? value
            : throw new ArgumentOutOfRangeException(nameof(value));
    }
}
