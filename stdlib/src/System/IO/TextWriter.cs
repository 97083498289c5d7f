using System.Text;
using Minics.IO;

namespace System.IO;

public abstract partial class TextWriter : MarshalByRefObject, IDisposable
{
    public static readonly TextWriter Null = new NullTextWriter();

    protected char[] CoreNewLine = ['\n'];

    private readonly IFormatProvider _provider;
    private string _newLine = "\n";

    protected TextWriter() { }

    protected TextWriter(IFormatProvider formatProvider) => _provider = formatProvider;

    public abstract Encoding Encoding { get; }

    public virtual IFormatProvider FormatProvider => _provider ?? Globalization.CultureInfo.CurrentCulture;

    public virtual string NewLine
    {
        get => _newLine;
        set
        {
            _newLine = value ?? "\n";
            CoreNewLine = _newLine.ToCharArray();
        }
    }

    /// <summary>
    /// FormatProvider, or null where that is known to be the current culture, which then need not be loaded.
    /// </summary>
    private protected virtual IFormatProvider Provider => FormatProvider;

    public static TextWriter Synchronized(TextWriter writer)
    {
        ArgumentNullException.ThrowIfNull(writer);
        return writer as SyncTextWriter ?? new SyncTextWriter(writer);
    }

    public virtual void Write(char value) { }

    public virtual void Write(char[] buffer)
    {
        if (buffer != null)
            Write(buffer, 0, buffer.Length);
    }

    public virtual void Write(char[] buffer, int index, int count)
    {
        foreach (char c in StreamErrors.CheckedPart(buffer, index, count))
            Write(c);
    }

    public virtual void Write(ReadOnlySpan<char> buffer) => Write(buffer.ToArray(), 0, buffer.Length);

    public virtual void Write(string value)
    {
        if (value != null)
            Write(value.ToCharArray());
    }

    public virtual void Write(bool value) => Write(value.ToString());

    public virtual void Write(object value)
    {
        if (value != null)
            Write(Text(value));
    }

    public virtual void Write(StringBuilder value)
    {
        if (value == null)
            return;
        foreach (ReadOnlyMemory<char> chunk in value.GetChunks())
            Write(chunk.Span);
    }

    public virtual void Write(int value) =>
        Write(Provider is { } provider ? value.ToString(provider) : value.ToString());

    public virtual void Write(uint value) =>
        Write(Provider is { } provider ? value.ToString(provider) : value.ToString());

    public virtual void Write(long value) =>
        Write(Provider is { } provider ? value.ToString(provider) : value.ToString());

    public virtual void Write(ulong value) =>
        Write(Provider is { } provider ? value.ToString(provider) : value.ToString());

    public virtual void Write(float value) =>
        Write(Provider is { } provider ? value.ToString(provider) : value.ToString());

    public virtual void Write(double value) =>
        Write(Provider is { } provider ? value.ToString(provider) : value.ToString());

    public virtual void Write(decimal value) =>
        Write(Provider is { } provider ? value.ToString(provider) : value.ToString());

    public virtual void WriteLine() => Write(CoreNewLine);

    public virtual void WriteLine(char[] buffer, int index, int count)
    {
        Write(buffer, index, count);
        WriteLine();
    }

    public virtual void WriteLine(string value)
    {
        if (value != null)
            Write(value);
        Write(_newLine);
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
        if (value == null)
            WriteLine();
        else
            WriteLine(Text(value));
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

    public virtual void WriteLine(ReadOnlySpan<char> buffer) => WriteLine(buffer.ToArray(), 0, buffer.Length);

    public virtual void Write(string format, object arg0) => Write(string.Format(Provider, format, arg0));

    public virtual void Write(string format, object arg0, object arg1) =>
        Write(string.Format(Provider, format, arg0, arg1));

    public virtual void Write(string format, object arg0, object arg1, object arg2) =>
        Write(string.Format(Provider, format, arg0, arg1, arg2));

    public virtual void Write(string format, params object[] arg) => Write(string.Format(Provider, format, arg));

    public virtual void Write(string format, params ReadOnlySpan<object> arg) =>
        Write(string.Format(Provider, format, arg));

    public virtual void WriteLine(string format, object arg0) => WriteLine(string.Format(Provider, format, arg0));

    public virtual void WriteLine(string format, object arg0, object arg1) =>
        WriteLine(string.Format(Provider, format, arg0, arg1));

    public virtual void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(string.Format(Provider, format, arg0, arg1, arg2));

    public virtual void WriteLine(string format, params object[] arg) =>
        WriteLine(string.Format(Provider, format, arg));

    public virtual void WriteLine(string format, params ReadOnlySpan<object> arg) =>
        WriteLine(string.Format(Provider, format, arg));

    public virtual void Flush() { }

    public virtual void Close() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) { }

    private string Text(object value) =>
        value is IFormattable formattable ? formattable.ToString(null, Provider) : value.ToString();
}
