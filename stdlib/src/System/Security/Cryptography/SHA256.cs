using System.IO;
using System.Numerics;

namespace System.Security.Cryptography;

/// <summary>FIPS 180-4.</summary>
public abstract class SHA256 : HashAlgorithm
{
    private static readonly uint[] s_initial = RootsOfPrimes(8, 2);
    private static readonly uint[] s_constants = RootsOfPrimes(64, 3);

    private SHA256() : base(s_initial, true) { }

    public static SHA256 Create() => new Implementation();

    public static byte[] HashData(byte[] source) => Create().HashSource(source);

    public static byte[] HashData(ReadOnlySpan<byte> source) => Create().Digest(source);

    public static byte[] HashData(Stream source) => Create().HashSource(source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        byte[] hash = HashData(source);
        hash.CopyTo(destination);
        return hash.Length;
    }

    internal override void Compress(uint[] state, uint[] words)
    {
        for (int i = 0; i < 64; i++)
        {
            if (i >= 16)
                words[i] = words[i - 16] + (Twist(words[i - 15], 7, 18) ^ (words[i - 15] >> 3)) + words[i - 7]
                    + (Twist(words[i - 2], 17, 19) ^ (words[i - 2] >> 10));
            uint a = state[0], e = state[4];
            uint first = state[7] + (Twist(e, 6, 11) ^ BitOperations.RotateRight(e, 25)) + ((e & state[5]) ^ (~e & state[6]))
                + s_constants[i] + words[i];
            uint second = (Twist(a, 2, 13) ^ BitOperations.RotateRight(a, 22))
                + ((a & state[1]) ^ (a & state[2]) ^ (state[1] & state[2]));
            for (int j = 7; j > 0; j--)
                state[j] = state[j - 1];
            state[4] += first;
            state[0] = first + second;
        }
    }

    private static uint Twist(uint word, int first, int second) =>
        BitOperations.RotateRight(word, first) ^ BitOperations.RotateRight(word, second);

    /// <summary>The first 32 bits of the fractions of the roots of the first primes.</summary>
    private static uint[] RootsOfPrimes(int count, int degree)
    {
        var roots = new uint[count];
        for (int candidate = 2, found = 0; found < count; candidate++)
        {
            int divisor = 2;
            while (candidate % divisor != 0)
                divisor++;
            if (divisor == candidate)
                roots[found++] = (uint)Math.ScaleB(Math.Pow(candidate, 1.0 / degree) % 1, 32);
        }
        return roots;
    }

    private sealed class Implementation : SHA256 { }
}
