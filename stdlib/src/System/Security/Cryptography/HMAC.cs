namespace System.Security.Cryptography;

/// <summary>RFC 2104.</summary>
public abstract class HMAC : KeyedHashAlgorithm
{
    private const byte InnerPad = 0x36;
    private const byte OuterPad = 0x5C;

    private readonly HashAlgorithm _hash;
    private byte[] _key;

    internal HMAC(HashAlgorithm hash, byte[] key)
    {
        _hash = hash;
        _key = Fitted(key ?? throw new ArgumentNullException(nameof(key)));
    }

    public override int HashSize => _hash.HashSize;

    public override byte[] Key
    {
        get => _key?[..];
        set => _key = Fitted(value ?? throw new ArgumentNullException(nameof(value)));
    }

    public static HMAC Create() =>
        throw new PlatformNotSupportedException("This platform does not allow the automatic selection of an algorithm.");

    /// <summary>Wipes the key.</summary>
    protected override void Dispose(bool disposing)
    {
        _key.AsSpan().Clear();
        _key = null;
        base.Dispose(disposing);
    }

    internal override void Compress(uint[] state, uint[] words) => _hash.Compress(state, words);

    internal override void Begin() => BeginWith(InnerPad);

    internal override void Append(ReadOnlySpan<byte> data) => _hash.Append(data);

    internal override byte[] Finish()
    {
        byte[] inner = _hash.Finish();
        BeginWith(OuterPad);
        _hash.Append(inner);
        return _hash.Finish();
    }

    /// <summary>A copy of the key, or its hash if it is longer than a block.</summary>
    private byte[] Fitted(byte[] key) => key.Length > BlockSize ? _hash.Digest(key) : key[..];

    private void BeginWith(byte pad)
    {
        Span<byte> block = stackalloc byte[BlockSize];
        for (int i = 0; i < block.Length; i++)
            block[i] = (byte)(i < _key.Length ? _key[i] ^ pad : pad);
        _hash.Begin();
        _hash.Append(block);
    }
}
