using Minics.IO;

namespace System.IO;

/// <summary>Passes each call on, while it holds its own lock.</summary>
internal sealed class SyncTextReader(TextReader reader) : TextReader
{
    public override int Peek()
    {
        using (new SharedLock(this))
            return reader.Peek();
    }

    public override int Read()
    {
        using (new SharedLock(this))
            return reader.Read();
    }

    public override int Read(char[] buffer, int index, int count)
    {
        using (new SharedLock(this))
            return reader.Read(buffer, index, count);
    }

    public override int ReadBlock(char[] buffer, int index, int count)
    {
        using (new SharedLock(this))
            return reader.ReadBlock(buffer, index, count);
    }

    public override string ReadLine()
    {
        using (new SharedLock(this))
            return reader.ReadLine();
    }

    public override string ReadToEnd()
    {
        using (new SharedLock(this))
            return reader.ReadToEnd();
    }

    public override void Close()
    {
        using (new SharedLock(this))
            reader.Close();
    }

    protected override void Dispose(bool disposing)
    {
        using (new SharedLock(this))
            reader.Dispose();
    }
}
