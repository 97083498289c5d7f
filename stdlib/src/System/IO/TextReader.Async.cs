using System.Threading.Tasks;
using Minics;

namespace System.IO;

public abstract partial class TextReader
{
    public virtual Task<string> ReadLineAsync() => Immediate.Run<string>(ReadLine);

    public virtual Task<string> ReadToEndAsync() => Immediate.Run<string>(ReadToEnd);

    public virtual Task<int> ReadAsync(char[] buffer, int index, int count) => Immediate.Run(() => Read(buffer, index, count));
}
