using System.Buffers.Binary;
using System.IO;
using System.Runtime.InteropServices;

namespace System.Security.Cryptography;

/// <summary>What MD5, SHA-1 and SHA-256 share: a state of 32-bit words, and padded blocks of 64 bytes.</summary>
public abstract class HashAlgorithm : IDisposable
{
    private protected const int BlockSize = 64;
    private const int StreamBufferSize = 16384;

    private readonly uint[] _initial;
    private readonly bool _bigEndian;
    private readonly uint[] _state;
    private readonly uint[] _working;

    /// <summary>The block being filled, followed by room to expand it.</summary>
    private readonly uint[] _words = new uint[80];

    private long _length;
    private byte[] _last;
    private bool _isDisposed;

    internal HashAlgorithm(uint[] initial, bool bigEndian)
    {
        _initial = initial;
        _bigEndian = bigEndian;
        _state = new uint[initial.Length];
        _working = new uint[initial.Length];
    }

    public virtual int HashSize => 32 * _initial.Length;

    public virtual byte[] Hash
    {
        get
        {
            CheckUsable();
            return _last?[..];
        }
    }

    public byte[] ComputeHash(byte[] buffer)
    {
        CheckUsable();
        ArgumentNullException.ThrowIfNull(buffer, nameof(buffer));
        return Kept(Digest(buffer));
    }

    public byte[] ComputeHash(byte[] buffer, int offset, int count)
    {
        ArgumentNullException.ThrowIfNull(buffer, nameof(buffer));
        ArgumentOutOfRangeException.ThrowIfNegative(offset, nameof(offset));
        if (count < 0 || offset > buffer.Length - count)
            throw Minics.Errors.OffsetAndLength();
        CheckUsable();
        return Kept(Digest(buffer.AsSpan(offset, count)));
    }

    public byte[] ComputeHash(Stream inputStream)
    {
        CheckUsable();
        Begin();
        var buffer = new byte[StreamBufferSize];
        for (int count; (count = inputStream.Read(buffer, 0, buffer.Length)) > 0;)
            Append(buffer.AsSpan(0, count));
        return Kept(Finish());
    }

    public void Clear() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => _isDisposed = true;

    /// <summary>Mixes a block into a copy of the state. The block's sixteen words are followed by room to expand them.</summary>
    internal abstract void Compress(uint[] state, uint[] words);

    internal byte[] Digest(ReadOnlySpan<byte> data)
    {
        Begin();
        Append(data);
        return Finish();
    }

    /// <summary>For the static methods, whose parameter is named `source`.</summary>
    internal byte[] HashSource(byte[] source) => Digest(source ?? throw new ArgumentNullException(nameof(source)));

    internal byte[] HashSource(Stream source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return source.CanRead
            ? ComputeHash(source)
            : throw new ArgumentException("Stream does not support reading.", nameof(source));
    }

    internal virtual void Begin()
    {
        _initial.CopyTo(_state, 0);
        _length = 0;
    }

    internal virtual void Append(ReadOnlySpan<byte> data)
    {
        Span<byte> block = MemoryMarshal.AsBytes(_words.AsSpan());
        while (!data.IsEmpty)
        {
            int filled = (int)(_length % BlockSize);
            int count = Math.Min(BlockSize - filled, data.Length);
            data.Slice(0, count).CopyTo(block.Slice(filled));
            data = data.Slice(count);
            _length += count;
            if (filled + count == BlockSize)
                MixBlock();
        }
    }

    /// <summary>The padding is a one bit, zeros, and the number of bits before it.</summary>
    internal virtual byte[] Finish()
    {
        Span<byte> padding = stackalloc byte[2 * BlockSize];
        padding = padding.Slice(0, BlockSize + 8 - (int)((_length + 8) % BlockSize));
        padding[0] = 0x80;
        long bits = 8 * _length;
        BinaryPrimitives.WriteInt64LittleEndian(
            padding[^8..], _bigEndian ? BinaryPrimitives.ReverseEndianness(bits) : bits);
        Append(padding);
        Reorder(_state, _state.Length);
        return MemoryMarshal.AsBytes(_state.AsSpan()).ToArray();
    }

    private void MixBlock()
    {
        Reorder(_words, BlockSize / sizeof(uint));
        for (int i = 0; i < _state.Length; i++)
            _working[i] = _state[i];
        Compress(_working, _words);
        for (int i = 0; i < _state.Length; i++)
            _state[i] += _working[i];
    }

    private void Reorder(uint[] words, int count)
    {
        for (int i = 0; _bigEndian && i < count; i++)
            words[i] = BinaryPrimitives.ReverseEndianness(words[i]);
    }

    private byte[] Kept(byte[] hash)
    {
        _last = hash;
        return hash[..];
    }

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);
}
