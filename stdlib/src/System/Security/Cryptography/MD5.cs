using System.IO;
using Minics;

namespace System.Security.Cryptography;

public abstract class MD5 : HashAlgorithm
{
    public const int HashSizeInBits = 128;
    public const int HashSizeInBytes = 16;

    private const DigestKind Kind = DigestKind.Md5;

    private MD5() : base(Kind) { }

    public static MD5 Create() => new Implementation();

    public static byte[] HashData(byte[] source) => new Digest(Kind).Of(source);

    public static byte[] HashData(ReadOnlySpan<byte> source) => new Digest(Kind).Of(source);

    public static byte[] HashData(Stream source) => new Digest(Kind).Of(source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) =>
        new Digest(Kind).Write(source, destination);

    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        new Digest(Kind).TryWrite(source, destination, out bytesWritten);

    private sealed class Implementation : MD5 { }
}
