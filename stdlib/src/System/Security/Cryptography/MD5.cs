using System.IO;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System.Security.Cryptography;

/// <summary>RFC 1321.</summary>
public abstract class MD5 : HashAlgorithm
{
    private static readonly uint[] s_initial = { 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476 };
    private static readonly uint[] s_sines = Sines();

    private MD5() : base(s_initial, false) { }

    public static MD5 Create() => new Implementation();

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
        uint a = state[0], b = state[1], c = state[2], d = state[3];
        uint[] sines = s_sines;
        for (int i = 0; i < 16; i++)
            (a, d, c, b) = (d, c, b, Step(a + sines[i] + words[i], d ^ (b & (c ^ d)), b, 0x16110C07, i));
        for (int i = 16; i < 32; i++)
            (a, d, c, b) = (d, c, b, Step(a + sines[i] + words[(5 * i + 1) & 15], c ^ (d & (b ^ c)), b, 0x140E0905, i));
        for (int i = 32; i < 48; i++)
            (a, d, c, b) = (d, c, b, Step(a + sines[i] + words[(3 * i + 5) & 15], b ^ c ^ d, b, 0x17100B04, i));
        for (int i = 48; i < 64; i++)
            (a, d, c, b) = (d, c, b, Step(a + sines[i] + words[(7 * i) & 15], c ^ (b | ~d), b, 0x150F0A06, i));
        (state[0], state[1], state[2], state[3]) = (a, b, c, d);
    }

    /// <summary>Each byte of `shifts` is one of the round's four rotations.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static uint Step(uint sum, uint mixed, uint b, int shifts, int index) =>
        b + BitOperations.RotateLeft(sum + mixed, shifts >> 8 * index);

    private static uint[] Sines()
    {
        var sines = new uint[64];
        for (int i = 0; i < sines.Length; i++)
            sines[i] = (uint)Math.ScaleB(Math.Abs(Math.Sin(i + 1)), 32);
        return sines;
    }

    private sealed class Implementation : MD5 { }
}
