using Minics;

namespace System.Security.Cryptography;

public abstract class HMAC : KeyedHashAlgorithm
{
    private byte[] _key;

    internal HMAC(DigestKind kind, byte[] key) : base(kind) => _key = Fitted(Required(key));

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

    private protected static byte[] Required(byte[] key) => key ?? throw new ArgumentNullException(nameof(key));

    private protected override Digest Begin() => new Digest(_kind, _key);

    /// <summary>A copy of the key, or its hash if it is longer than a block.</summary>
    private byte[] Fitted(byte[] key) => key.Length > Digest.BlockSize ? new Digest(_kind).Of(key) : key[..];
}
