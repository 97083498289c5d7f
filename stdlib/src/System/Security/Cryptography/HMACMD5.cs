namespace System.Security.Cryptography;

public class HMACMD5(byte[] key) : HMAC(MD5.Create(), key)
{
    public HMACMD5() : this(RandomNumberGenerator.GetBytes(64)) { }

    public static byte[] HashData(byte[] key, byte[] source) => new HMACMD5(key).HashSource(source);
}
