namespace System.Security.Cryptography;

public class HMACSHA256(byte[] key) : HMAC(SHA256.Create(), key)
{
    public HMACSHA256() : this(RandomNumberGenerator.GetBytes(64)) { }

    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA256(key).HashSource(source);
}
