namespace System.Security.Cryptography;

public class HMACSHA1(byte[] key) : HMAC(SHA1.Create(), key)
{
    public HMACSHA1() : this(RandomNumberGenerator.GetBytes(64)) { }

    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA1(key).HashSource(source);
}
