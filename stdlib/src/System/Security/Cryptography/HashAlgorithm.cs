using System.Buffers.Binary;
using System.IO;
using System.Runtime.InteropServices;

namespace System.Security.Cryptography;

/// <summary>What MD5, SHA-1 and SHA-256 share: a state of 32-bit words, and padded blocks of 64 bytes.</summary>
public abstract class HashAlgorithm : IDisposable
{
    private readonly uint[] _initial;
    private readonly bool _bigEndian;

    internal HashAlgorithm(uint[] initial, bool bigEndian)
    {
        _initial = initial;
        _bigEndian = bigEndian;
    }

    public virtual int HashSize => 32 * _initial.Length;

    public virtual byte[] Hash => Last;

    private protected byte[] Last { get; set; }

    public byte[] ComputeHash(byte[] buffer)
    {
        ArgumentNullException.ThrowIfNull(buffer, nameof(buffer));
        return Digest(buffer);
    }

    public byte[] ComputeHash(byte[] buffer, int offset, int count) => Digest(Stream.Part(buffer, offset, count));

    public byte[] ComputeHash(Stream inputStream)
    {
        var all = new MemoryStream();
        inputStream.CopyTo(all);
        return Digest(all.ToArray());
    }

    public void Clear() { }

    public void Dispose() { }

    /// <summary>Mixes a block into a copy of the state. The block's sixteen words are followed by room to expand them.</summary>
    internal abstract void Compress(uint[] state, uint[] words);

    internal virtual byte[] Digest(ReadOnlySpan<byte> data)
    {
        var padded = new byte[(data.Length + 8) / 64 * 64 + 64];
        data.CopyTo(padded);
        padded[data.Length] = 0x80;
        long bits = 8L * data.Length;
        BinaryPrimitives.WriteInt64LittleEndian(
            padded.AsSpan(padded.Length - 8), _bigEndian ? BinaryPrimitives.ReverseEndianness(bits) : bits);
        var state = (uint[])_initial.Clone();
        var working = new uint[state.Length];
        var words = new uint[80];
        for (int block = 0; block < padded.Length; block += 64)
        {
            padded.AsSpan(block, 64).CopyTo(MemoryMarshal.AsBytes(words.AsSpan()));
            Reorder(words, 16);
            state.CopyTo(working, 0);
            Compress(working, words);
            for (int i = 0; i < state.Length; i++)
                state[i] += working[i];
        }
        Reorder(state, state.Length);
        return Last = MemoryMarshal.AsBytes(state.AsSpan()).ToArray();
    }

    private void Reorder(uint[] words, int count)
    {
        for (int i = 0; _bigEndian && i < count; i++)
            words[i] = BinaryPrimitives.ReverseEndianness(words[i]);
    }
}
