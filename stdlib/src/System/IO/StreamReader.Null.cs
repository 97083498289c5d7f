using System.Text;
using System.Threading.Tasks;

namespace System.IO;

public partial class StreamReader
{
    /// <summary>Checks nothing, and cannot be closed.</summary>
    private sealed class NullStreamReader() : StreamReader(Stream.Null, Encoding.Unicode)
    {
        public override int Read(char[] buffer, int index, int count) => 0;

        public override int ReadBlock(char[] buffer, int index, int count) => 0;

        public override Task<int> ReadAsync(char[] buffer, int index, int count) => Task.FromResult(0);

        public override Task<int> ReadBlockAsync(char[] buffer, int index, int count) => Task.FromResult(0);

        protected override void Dispose(bool disposing) { }
    }
}
