namespace System.Security.Cryptography;

public abstract class KeyedHashAlgorithm : HashAlgorithm
{
    internal KeyedHashAlgorithm() : base([], false) { }

    public virtual byte[] Key { get; set; }
}
