using System;
using System.IO;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// A hash or an HMAC (RFC 2104) that is being computed. The natives trust its state, which stays on the stack, out of
/// the reach of other threads.
/// </summary>
internal ref struct Digest
{
    public const int BlockSize = 64;

    private const int LargestSize = 32;
    private const int StreamBufferSize = 16384;
    private const byte InnerPad = 0x36;
    private const byte OuterPad = 0x5C;

    private readonly DigestKind _kind;
    private readonly ReadOnlySpan<byte> _key;
    private readonly bool _isKeyed;
    private InlineArray16<ulong> _state;

    public Digest(DigestKind kind)
    {
        _kind = kind;
        Begin(ref _state, kind);
    }

    public Digest(DigestKind kind, ReadOnlySpan<byte> key) : this(kind)
    {
        _key = key.Length > BlockSize ? new Digest(kind).Of(key) : key;
        _isKeyed = true;
        AppendKey(InnerPad);
    }

    public static int SizeOf(DigestKind kind) => kind switch
    {
        DigestKind.Md5 => 16,
        DigestKind.Sha1 => 20,
        _ => LargestSize
    };

    public byte[] Of(byte[] source) => Of((source ?? throw new ArgumentNullException(nameof(source))).AsSpan());

    public byte[] Of(scoped ReadOnlySpan<byte> source)
    {
        var hash = new byte[SizeOf(_kind)];
        TryWrite(source, hash, out _);
        return hash;
    }

    public byte[] Of(Stream source)
    {
        ArgumentNullException.ThrowIfNull(source);
        return source.CanRead
            ? OfRest(source)
            : throw new ArgumentException("Stream does not support reading.", nameof(source));
    }

    public byte[] OfRest(Stream source)
    {
        var buffer = new byte[StreamBufferSize];
        for (int count; (count = source.Read(buffer, 0, buffer.Length)) > 0;)
            Append(buffer.AsSpan(0, count));
        return Of(ReadOnlySpan<byte>.Empty);
    }

    public int Write(scoped ReadOnlySpan<byte> source, scoped Span<byte> destination)
    {
        if (!TryWrite(source, destination, out int written))
            Throw.DestinationTooShort();
        return written;
    }

    /// <summary>Takes the last of the data, and writes the hash.</summary>
    public bool TryWrite(scoped ReadOnlySpan<byte> source, scoped Span<byte> destination, out int written)
    {
        int size = SizeOf(_kind);
        written = size <= destination.Length ? size : 0;
        if (written == 0)
            return false;
        Append(source);
        if (_isKeyed)
        {
            Span<byte> inner = stackalloc byte[LargestSize];
            End(ref _state, ref inner._reference, size);
            AppendKey(OuterPad);
            Append(inner[..size]);
        }
        End(ref _state, ref destination._reference, size);
        return true;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Begin(ref InlineArray16<ulong> state, DigestKind kind);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Update(ref InlineArray16<ulong> state, ref byte data, int length);

    /// <summary>Writes the hash, which has just that size, and begins again.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void End(ref InlineArray16<ulong> state, ref byte hash, int size);

    private void Append(scoped ReadOnlySpan<byte> data) => Update(ref _state, ref data._reference, data.Length);

    private void AppendKey(byte pad)
    {
        Span<byte> block = stackalloc byte[BlockSize];
        _key.CopyTo(block);
        for (int i = 0; i < block.Length; i++)
            block[i] ^= pad;
        Append(block);
    }
}
