using System.Text;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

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
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(char[] buffer)
        {
            using (new SharedLock(this))
                writer.Write(buffer);
        }

        public override void Write(char[] buffer, int index, int count)
        {
            using (new SharedLock(this))
                writer.Write(buffer, index, count);
        }

        public override void Write(ReadOnlySpan<char> buffer)
        {
            using (new SharedLock(this))
                writer.Write(buffer);
        }

        public override void Write(string value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(bool value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(object value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(StringBuilder value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(int value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(uint value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(long value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(ulong value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(float value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(double value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(decimal value)
        {
            using (new SharedLock(this))
                writer.Write(value);
        }

        public override void Write(string format, object arg0)
        {
            using (new SharedLock(this))
                writer.Write(format, arg0);
        }

        public override void Write(string format, object arg0, object arg1)
        {
            using (new SharedLock(this))
                writer.Write(format, arg0, arg1);
        }

        public override void Write(string format, object arg0, object arg1, object arg2)
        {
            using (new SharedLock(this))
                writer.Write(format, arg0, arg1, arg2);
        }

        public override void Write(string format, params object[] arg)
        {
            using (new SharedLock(this))
                writer.Write(format, arg);
        }

        public override void Write(string format, params ReadOnlySpan<object> arg)
        {
            using (new SharedLock(this))
                writer.Write(format, arg);
        }

        public override void WriteLine()
        {
            using (new SharedLock(this))
                writer.WriteLine();
        }

        public override void WriteLine(char value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(char[] buffer)
        {
            using (new SharedLock(this))
                writer.WriteLine(buffer);
        }

        public override void WriteLine(char[] buffer, int index, int count)
        {
            using (new SharedLock(this))
                writer.WriteLine(buffer, index, count);
        }

        public override void WriteLine(ReadOnlySpan<char> buffer)
        {
            using (new SharedLock(this))
                writer.WriteLine(buffer);
        }

        public override void WriteLine(string value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(bool value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(object value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(StringBuilder value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(int value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(uint value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(long value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(ulong value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(float value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(double value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(decimal value)
        {
            using (new SharedLock(this))
                writer.WriteLine(value);
        }

        public override void WriteLine(string format, object arg0)
        {
            using (new SharedLock(this))
                writer.WriteLine(format, arg0);
        }

        public override void WriteLine(string format, object arg0, object arg1)
        {
            using (new SharedLock(this))
                writer.WriteLine(format, arg0, arg1);
        }

        public override void WriteLine(string format, object arg0, object arg1, object arg2)
        {
            using (new SharedLock(this))
                writer.WriteLine(format, arg0, arg1, arg2);
        }

        public override void WriteLine(string format, params object[] arg)
        {
            using (new SharedLock(this))
                writer.WriteLine(format, arg);
        }

        public override void WriteLine(string format, params ReadOnlySpan<object> arg)
        {
            using (new SharedLock(this))
                writer.WriteLine(format, arg);
        }

        public override void Flush()
        {
            using (new SharedLock(this))
                writer.Flush();
        }

        public override void Close()
        {
            using (new SharedLock(this))
                writer.Close();
        }

        public override Task WriteLineAsync() => Begin(WriteLine);

        protected override void Dispose(bool disposing)
        {
            using (new SharedLock(this))
                writer.Dispose();
        }

        private protected override Task Begin(Action work) => Immediate.Call(work);
    }
}
