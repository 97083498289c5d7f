namespace System.Threading.Channels;

public sealed class BoundedChannelOptions : ChannelOptions
{
    public BoundedChannelOptions(int capacity) =>
        Capacity = capacity >= 0 ? capacity : throw new ArgumentOutOfRangeException(nameof(capacity));

    public int Capacity { get; set; }

    public BoundedChannelFullMode FullMode { get; set; }
}
