using System.IO;
using Minics;

namespace System.Security.Cryptography;

public class HMACMD5 : HMAC
{
    public const int HashSizeInBits = 128;
    public const int HashSizeInBytes = 16;

    private const DigestKind Kind = DigestKind.Md5;

    public HMACMD5() : this(RandomNumberGenerator.GetBytes(Digest.BlockSize)) { }

    public HMACMD5(byte[] key) : base(Kind, key) { }

    public static byte[] HashData(byte[] key, byte[] source) => new Digest(Kind, Required(key)).Of(source);

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        new Digest(Kind, key).Of(source);

    public static byte[] HashData(byte[] key, Stream source) => new Digest(Kind, Required(key)).Of(source);

    public static byte[] HashData(ReadOnlySpan<byte> key, Stream source) => new Digest(Kind, key).Of(source);

    public static int HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        new Digest(Kind, key).Write(source, destination);

    public static bool TryHashData(
        ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        new Digest(Kind, key).TryWrite(source, destination, out bytesWritten);
}
