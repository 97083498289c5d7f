namespace System.Security.Cryptography;

public sealed class RNGCryptoServiceProvider : RandomNumberGenerator
{
    public override void GetBytes(byte[] data) => Fill(data ?? throw new ArgumentNullException(nameof(data)));
}
