using System.Threading;
using System.Threading.Tasks;
using Minics;

namespace System.IO;

public abstract partial class TextReader
{
    public virtual Task<string> ReadLineAsync() => Immediate.Run<string>(ReadLine);

    public virtual Task<string> ReadToEndAsync() => Immediate.Run<string>(ReadToEnd);

    public virtual Task<int> ReadAsync(char[] buffer, int index, int count) => Immediate.Run(() => Read(buffer, index, count));

    public virtual ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new ValueTask<int>(Immediate.Run(() => Read(buffer.Span), cancellationToken));

    public virtual ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) =>
        new ValueTask<string>(Immediate.Run(() => ReadLine(), cancellationToken));

    public virtual Task<string> ReadToEndAsync(CancellationToken cancellationToken) =>
        Immediate.Run(() => ReadToEnd(), cancellationToken);
}
