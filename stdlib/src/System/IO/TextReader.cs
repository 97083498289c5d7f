using System.Text;

namespace System.IO;

public abstract partial class TextReader : MarshalByRefObject, IDisposable
{
    public virtual int Peek() => -1;

    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count) => Read(new Span<char>(buffer, index, count));

    public virtual int ReadBlock(char[] buffer, int index, int count) => Read(buffer, index, count);

    public virtual int Read(Span<char> buffer)
    {
        for (int i = 0; i < buffer.Length; i++)
        {
            int next = Read();
            if (next < 0)
                return i;
            buffer[i] = (char)next;
        }
        return buffer.Length;
    }

    public virtual string ReadLine()
    {
        int next = Read();
        if (next < 0)
            return null;
        var line = new StringBuilder();
        for (; next >= 0 && next != '\n' && next != '\r'; next = Read())
            line.Append((char)next);
        if (next == '\r' && Peek() == '\n')
            Read();
        return line.ToString();
    }

    public virtual string ReadToEnd()
    {
        var text = new StringBuilder();
        for (int next = Read(); next >= 0; next = Read())
            text.Append((char)next);
        return text.ToString();
    }

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) { }

    public static TextReader Synchronized(TextReader reader) => reader;
}
