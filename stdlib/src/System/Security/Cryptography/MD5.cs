using System.Numerics;

namespace System.Security.Cryptography;

/// <summary>RFC 1321.</summary>
public abstract class MD5 : HashAlgorithm
{
    private static readonly uint[] s_initial = { 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476 };
    private static readonly int[] s_shifts = { 7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21 };
    private static readonly uint[] s_sines = Sines();

    private MD5() : base(s_initial, false) { }

    public static MD5 Create() => new Implementation();

    public static byte[] HashData(byte[] source) => Create().ComputeHash(source);

    public static byte[] HashData(ReadOnlySpan<byte> source) => Create().Digest(source);

    internal override void Compress(uint[] state, uint[] words)
    {
        uint a = state[0], b = state[1], c = state[2], d = state[3];
        for (int i = 0; i < 64; i++)
        {
            uint mixed = i < 16
                ? ((b & c) | (~b & d)) + words[i]
                : i < 32
                ? ((d & b) | (~d & c)) + words[(5 * i + 1) & 15]
                : i < 48
                ? (b ^ c ^ d) + words[(3 * i + 5) & 15]
                : (c ^ (b | ~d)) + words[(7 * i) & 15];
            uint next = b + BitOperations.RotateLeft(a + mixed + s_sines[i], s_shifts[((i >> 4) << 2) | (i & 3)]);
            a = d;
            d = c;
            c = b;
            b = next;
        }
        state[0] = a;
        state[1] = b;
        state[2] = c;
        state[3] = d;
    }

    private static uint[] Sines()
    {
        var sines = new uint[64];
        for (int i = 0; i < sines.Length; i++)
            sines[i] = (uint)Math.ScaleB(Math.Abs(Math.Sin(i + 1)), 32);
        return sines;
    }

    private sealed class Implementation : MD5 { }
}
