namespace Minics;

/// <summary>Any object can be viewed as this class to reach the first byte after its header.</summary>
internal sealed class RawData
{
    public byte First;
}
