
namespace System.IO;

/// <summary>Passes each call on, while it holds its own lock.</summary>
internal sealed class SyncTextReader(TextReader reader) : TextReader
{
    public override int Peek()
    {
        lock (this)
            return reader.Peek();
    }

    public override int Read()
    {
        lock (this)
            return reader.Read();
    }

    public override int Read(char[] buffer, int index, int count)
    {
        lock (this)
            return reader.Read(buffer, index, count);
    }

    public override int ReadBlock(char[] buffer, int index, int count)
    {
        lock (this)
            return reader.ReadBlock(buffer, index, count);
    }

    public override string ReadLine()
    {
        lock (this)
            return reader.ReadLine();
    }

    public override string ReadToEnd()
    {
        lock (this)
            return reader.ReadToEnd();
    }

    public override void Close()
    {
        lock (this)
            reader.Close();
    }

    protected override void Dispose(bool disposing)
    {
        lock (this)
            reader.Dispose();
    }
}
