using Minics;

namespace System.Security.Cryptography;

public abstract class KeyedHashAlgorithm : HashAlgorithm
{
    internal KeyedHashAlgorithm(DigestKind kind) : base(kind) { }

    public virtual byte[] Key { get; set; }
}
