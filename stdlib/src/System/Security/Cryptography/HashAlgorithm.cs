using System.IO;
using Minics;

namespace System.Security.Cryptography;

public abstract class HashAlgorithm : IDisposable
{
    private protected readonly DigestKind _kind;
    private byte[] _last;
    private bool _isDisposed;

    internal HashAlgorithm(DigestKind kind) => _kind = kind;

    public virtual int HashSize => 8 * Digest.SizeOf(_kind);

    public virtual byte[] Hash
    {
        get
        {
            CheckUsable();
            return _last?[..];
        }
    }

    public byte[] ComputeHash(byte[] buffer)
    {
        CheckUsable();
        ArgumentNullException.ThrowIfNull(buffer, nameof(buffer));
        return Kept(Begin().Of(buffer));
    }

    public byte[] ComputeHash(byte[] buffer, int offset, int count)
    {
        ArgumentNullException.ThrowIfNull(buffer, nameof(buffer));
        ArgumentOutOfRangeException.ThrowIfNegative(offset, nameof(offset));
        if (count < 0 || offset > buffer.Length - count)
            throw Errors.OffsetAndLength();
        CheckUsable();
        return Kept(Begin().Of(buffer.AsSpan(offset, count)));
    }

    public byte[] ComputeHash(Stream inputStream)
    {
        CheckUsable();
        return Kept(Begin().OfRest(inputStream));
    }

    public void Clear() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => _isDisposed = true;

    private protected virtual Digest Begin() => new Digest(_kind);

    private byte[] Kept(byte[] hash)
    {
        _last = hash;
        return hash[..];
    }

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);
}
