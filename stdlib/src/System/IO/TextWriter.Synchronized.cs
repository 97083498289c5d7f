using System.Text;
using System.Threading.Tasks;
using Minics;

namespace System.IO;

public abstract partial class TextWriter
{
    /// <summary>Passes each call on, while it holds its own lock.</summary>
    private sealed class SyncTextWriter(TextWriter writer) : TextWriter
    {
        public override Encoding Encoding => writer.Encoding;

        public override IFormatProvider FormatProvider => writer.FormatProvider;

        public override string NewLine
        {
            get => writer.NewLine;
            set => writer.NewLine = value;
        }

        public override void Write(char value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(char[] buffer)
        {
            lock (this)
                writer.Write(buffer);
        }

        public override void Write(char[] buffer, int index, int count)
        {
            lock (this)
                writer.Write(buffer, index, count);
        }

        public override void Write(ReadOnlySpan<char> buffer)
        {
            lock (this)
                writer.Write(buffer);
        }

        public override void Write(string value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(bool value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(object value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(StringBuilder value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(int value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(uint value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(long value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(ulong value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(float value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(double value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(decimal value)
        {
            lock (this)
                writer.Write(value);
        }

        public override void Write(string format, object arg0)
        {
            lock (this)
                writer.Write(format, arg0);
        }

        public override void Write(string format, object arg0, object arg1)
        {
            lock (this)
                writer.Write(format, arg0, arg1);
        }

        public override void Write(string format, object arg0, object arg1, object arg2)
        {
            lock (this)
                writer.Write(format, arg0, arg1, arg2);
        }

        public override void Write(string format, params object[] arg)
        {
            lock (this)
                writer.Write(format, arg);
        }

        public override void Write(string format, params ReadOnlySpan<object> arg)
        {
            lock (this)
                writer.Write(format, arg);
        }

        public override void WriteLine()
        {
            lock (this)
                writer.WriteLine();
        }

        public override void WriteLine(char value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(char[] buffer)
        {
            lock (this)
                writer.WriteLine(buffer);
        }

        public override void WriteLine(char[] buffer, int index, int count)
        {
            lock (this)
                writer.WriteLine(buffer, index, count);
        }

        public override void WriteLine(ReadOnlySpan<char> buffer)
        {
            lock (this)
                writer.WriteLine(buffer);
        }

        public override void WriteLine(string value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(bool value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(object value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(StringBuilder value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(int value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(uint value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(long value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(ulong value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(float value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(double value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(decimal value)
        {
            lock (this)
                writer.WriteLine(value);
        }

        public override void WriteLine(string format, object arg0)
        {
            lock (this)
                writer.WriteLine(format, arg0);
        }

        public override void WriteLine(string format, object arg0, object arg1)
        {
            lock (this)
                writer.WriteLine(format, arg0, arg1);
        }

        public override void WriteLine(string format, object arg0, object arg1, object arg2)
        {
            lock (this)
                writer.WriteLine(format, arg0, arg1, arg2);
        }

        public override void WriteLine(string format, params object[] arg)
        {
            lock (this)
                writer.WriteLine(format, arg);
        }

        public override void WriteLine(string format, params ReadOnlySpan<object> arg)
        {
            lock (this)
                writer.WriteLine(format, arg);
        }

        public override void Flush()
        {
            lock (this)
                writer.Flush();
        }

        public override void Close()
        {
            lock (this)
                writer.Close();
        }

        public override Task WriteLineAsync() => Begin(WriteLine);

        protected override void Dispose(bool disposing)
        {
            lock (this)
                writer.Dispose();
        }

        private protected override Task Begin(Action work) => Immediate.Call(work);
    }
}
