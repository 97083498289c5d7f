using System.IO;
using System.Numerics;

namespace System.Security.Cryptography;

/// <summary>FIPS 180-4.</summary>
public abstract class SHA1 : HashAlgorithm
{
    private static readonly uint[] s_initial = { 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0 };

    private SHA1() : base(s_initial, true) { }

    public static SHA1 Create() => new Implementation();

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
        for (int i = 0; i < 80; i++)
        {
            if (i >= 16)
                words[i] = BitOperations.RotateLeft(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
            uint b = state[1], c = state[2], d = state[3];
            uint mixed = i < 20
                ? ((b & c) | (~b & d)) + 0x5A827999
                : i < 40
                ? (b ^ c ^ d) + 0x6ED9EBA1
                : i < 60
                ? ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC
                : (b ^ c ^ d) + 0xCA62C1D6;
            uint next = BitOperations.RotateLeft(state[0], 5) + mixed + state[4] + words[i];
            state[4] = d;
            state[3] = c;
            state[2] = BitOperations.RotateLeft(b, 30);
            state[1] = state[0];
            state[0] = next;
        }
    }

    private sealed class Implementation : SHA1 { }
}
