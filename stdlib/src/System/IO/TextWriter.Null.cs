using System.Globalization;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public abstract partial class TextWriter
{
    /// <summary>Formats nothing and checks nothing.</summary>
    private sealed class NullTextWriter : TextWriter
    {
        public override IFormatProvider FormatProvider => CultureInfo.InvariantCulture;

        public override Encoding Encoding => Encoding.Unicode;

        public override string NewLine
        {
            get => base.NewLine;
            set { }
        }

        public override void Write(char[] buffer, int index, int count) { }

        public override void Write(object value) { }

        public override void Write(string format, object arg0) { }

        public override void Write(string format, object arg0, object arg1) { }

        public override void Write(string format, object arg0, object arg1, object arg2) { }

        public override void Write(string format, params object[] arg) { }

        public override void Write(string format, params ReadOnlySpan<object> arg) { }

        public override void WriteLine(char[] buffer, int index, int count) { }

        public override void WriteLine(object value) { }

        public override void WriteLine(string format, object arg0) { }

        public override void WriteLine(string format, object arg0, object arg1) { }

        public override void WriteLine(string format, object arg0, object arg1, object arg2) { }

        public override void WriteLine(string format, params object[] arg) { }

        public override void WriteLine(string format, params ReadOnlySpan<object> arg) { }

        public override Task WriteAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
            Task.CompletedTask;

        public override Task WriteAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
            Task.CompletedTask;

        public override Task WriteLineAsync(
            ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
            Task.CompletedTask;

        public override Task WriteLineAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
            Task.CompletedTask;

        public override Task FlushAsync(CancellationToken cancellationToken) => Task.CompletedTask;
    }
}
