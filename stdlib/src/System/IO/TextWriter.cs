using System.Text;
using Minics;

namespace System.IO;

public abstract partial class TextWriter : MarshalByRefObject, IDisposable
{
    private readonly IFormatProvider _provider;
    private string _newLine = "\n";

    protected TextWriter() { }

    protected TextWriter(IFormatProvider formatProvider) => _provider = formatProvider;

    public abstract Encoding Encoding { get; }

    public virtual IFormatProvider FormatProvider => _provider ?? Globalization.CultureInfo.CurrentCulture;

    public virtual string NewLine
    {
        get => _newLine;
        set => _newLine = value ?? "\n";
    }

    public virtual void Write(char value) { }

    public virtual void Write(char[] buffer)
    {
        if (buffer != null)
            Write(buffer, 0, buffer.Length);
    }

    public virtual void Write(char[] buffer, int index, int count)
    {
        foreach (char c in new ReadOnlySpan<char>(buffer, index, count))
            Write(c);
    }

    public virtual void Write(ReadOnlySpan<char> buffer) => Write(buffer.ToArray());

    public virtual void Write(string value) => Write(value?.ToCharArray());

    public virtual void Write(bool value) => Write(value.ToString());

    public virtual void Write(object value) => Write(CompositeFormat.Text(value, null, _provider, null));

    public virtual void Write(StringBuilder value) => Write(value?.ToString());

    public virtual void Write(int value) => Write(_provider == null ? value.ToString() : value.ToString(_provider));

    public virtual void Write(uint value) => Write(_provider == null ? value.ToString() : value.ToString(_provider));

    public virtual void Write(long value) => Write(_provider == null ? value.ToString() : value.ToString(_provider));

    public virtual void Write(ulong value) => Write(_provider == null ? value.ToString() : value.ToString(_provider));

    public virtual void Write(float value) => Write(_provider == null ? value.ToString() : value.ToString(_provider));

    public virtual void Write(double value) => Write(_provider == null ? value.ToString() : value.ToString(_provider));

    public virtual void Write(decimal value) => Write(_provider == null ? value.ToString() : value.ToString(_provider));

    public virtual void WriteLine() => Write(_newLine);

    public virtual void WriteLine(char[] buffer, int index, int count) => WriteLine(new string(buffer, index, count));

    public virtual void WriteLine(string value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(bool value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(char value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(int value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(uint value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(long value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(ulong value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(float value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(double value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(decimal value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(object value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(StringBuilder value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(char[] buffer)
    {
        Write(buffer);
        WriteLine();
    }

    public virtual void WriteLine(ReadOnlySpan<char> buffer)
    {
        Write(buffer);
        WriteLine();
    }

    public virtual void Write(string format, object arg0) => Write(string.Format(_provider, format, arg0));

    public virtual void Write(string format, object arg0, object arg1) => Write(string.Format(_provider, format, arg0, arg1));

    public virtual void Write(string format, object arg0, object arg1, object arg2) =>
        Write(string.Format(_provider, format, arg0, arg1, arg2));

    public virtual void Write(string format, params object[] arg) => Write(string.Format(_provider, format, arg));

    public virtual void Write(string format, params ReadOnlySpan<object> arg) => Write(format, arg.ToArray());

    public virtual void WriteLine(string format, object arg0) => WriteLine(string.Format(_provider, format, arg0));

    public virtual void WriteLine(string format, object arg0, object arg1) =>
        WriteLine(string.Format(_provider, format, arg0, arg1));

    public virtual void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(string.Format(_provider, format, arg0, arg1, arg2));

    public virtual void WriteLine(string format, params object[] arg) => WriteLine(string.Format(_provider, format, arg));

    public virtual void WriteLine(string format, params ReadOnlySpan<object> arg) => WriteLine(format, arg.ToArray());

    public virtual void Flush() { }

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) { }

    public static readonly TextWriter Null = new Discarding();

    public static TextWriter Synchronized(TextWriter writer) => writer;

    private sealed class Discarding : TextWriter
    {
        public override Encoding Encoding => Encoding.Unicode;
    }
}
