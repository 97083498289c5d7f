using System.IO;
using Minics;

namespace System.Security.Cryptography;

public abstract class SHA256 : HashAlgorithm
{
    public const int HashSizeInBits = 256;
    public const int HashSizeInBytes = 32;

    private const DigestKind Kind = DigestKind.Sha256;

    private SHA256() : base(Kind) { }

    public static SHA256 Create() => new Implementation();

    public static byte[] HashData(byte[] source) => new Digest(Kind).Of(source);

    public static byte[] HashData(ReadOnlySpan<byte> source) => new Digest(Kind).Of(source);

    public static byte[] HashData(Stream source) => new Digest(Kind).Of(source);

    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) =>
        new Digest(Kind).Write(source, destination);

    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        new Digest(Kind).TryWrite(source, destination, out bytesWritten);

    private sealed class Implementation : SHA256 { }
}
