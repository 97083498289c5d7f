using System.IO;
using System.Numerics;
using Minics;

namespace System.Security.Cryptography;

public abstract class RandomNumberGenerator : IDisposable
{
    private static object s_gate;
    private static FileStream s_source;

    public static RandomNumberGenerator Create() => new RNGCryptoServiceProvider();

    public static void Fill(Span<byte> data)
    {
        lock (Once.Gate(ref s_gate))
        {
            s_source ??= File.OpenRead("/dev/urandom");
            s_source.ReadExactly(data);
        }
    }

    public static byte[] GetBytes(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        var bytes = new byte[count];
        Fill(bytes);
        return bytes;
    }

    public static int GetInt32(int toExclusive)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(toExclusive, nameof(toExclusive));
        return GetInt32(0, toExclusive);
    }

    public static int GetInt32(int fromInclusive, int toExclusive)
    {
        if (fromInclusive >= toExclusive)
            throw new ArgumentException("Range of random number does not contain at least one possibility.");
        uint range = (uint)(toExclusive - fromInclusive), drawn;
        do
            drawn = BitConverter.ToUInt32(GetBytes(4)) >> BitOperations.LeadingZeroCount(range);
        while (drawn >= range);
        return fromInclusive + (int)drawn;
    }

    public abstract void GetBytes(byte[] data);

    public void Dispose() { }
}
