namespace System.Security.Cryptography;

/// <summary>RFC 2104.</summary>
public abstract class HMAC : KeyedHashAlgorithm
{
    private const int BlockSize = 64;

    private readonly HashAlgorithm _hash;

    internal HMAC(HashAlgorithm hash, byte[] key) => (_hash, Key) = (hash, key ?? throw new ArgumentNullException(nameof(key)));

    public override int HashSize => _hash.HashSize;

    public static HMAC Create() =>
        throw new PlatformNotSupportedException("This platform does not allow the automatic selection of an algorithm.");

    internal override void Compress(uint[] state, uint[] words) => _hash.Compress(state, words);

    internal override byte[] Digest(ReadOnlySpan<byte> data)
    {
        byte[] key = Key.Length > BlockSize ? _hash.Digest(Key) : Key;
        Array.Resize(ref key, BlockSize);
        byte[] inner = _hash.Digest([.. Array.ConvertAll(key, part => (byte)(part ^ 0x36)), .. data]);
        return Last = _hash.Digest([.. Array.ConvertAll(key, part => (byte)(part ^ 0x5C)), .. inner]);
    }
}
