using System.Text;
using Minics.IO;

namespace System.IO;

public abstract partial class TextReader : MarshalByRefObject, IDisposable
{
    private const int ChunkSize = 4096;

    public static readonly TextReader Null = StreamReader.Null;

    protected TextReader() { }

    public static TextReader Synchronized(TextReader reader)
    {
        ArgumentNullException.ThrowIfNull(reader);
        return reader as SyncTextReader ?? new SyncTextReader(reader);
    }

    public virtual int Peek() => -1;

    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count)
    {
        Span<char> room = StreamErrors.CheckedPart(buffer, index, count);
        int total = 0;
        while (total < count && Read() is >= 0 and var next)
            room[total++] = (char)next;
        return total;
    }

    public virtual int Read(Span<char> buffer)
    {
        var copy = new char[buffer.Length];
        return CopyBack(copy, Read(copy, 0, copy.Length), buffer);
    }

    public virtual int ReadBlock(char[] buffer, int index, int count)
    {
        int total = 0;
        int last;
        do
        {
            last = Read(buffer, index + total, count - total);
            total += last;
        }
        while (last > 0 && total < count);
        return total;
    }

    public virtual int ReadBlock(Span<char> buffer)
    {
        var copy = new char[buffer.Length];
        return CopyBack(copy, ReadBlock(copy, 0, copy.Length), buffer);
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
        var chunk = new char[ChunkSize];
        while (Read(chunk, 0, ChunkSize) is > 0 and var count)
            text.Append(chunk, 0, count);
        return text.ToString();
    }

    public virtual void Close() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) { }

    private static int CopyBack(char[] copy, int count, Span<char> buffer)
    {
        if ((uint)count > (uint)buffer.Length)
            throw new IOException("The read operation returned an invalid length.");
        copy.AsSpan(0, count).CopyTo(buffer);
        return count;
    }
}
