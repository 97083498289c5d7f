using Minics;
using Minics.IO;
using Minics.Terminals;

namespace System.IO;

/// <summary>A standard stream. Closing it leaves the console open.</summary>
internal sealed class ConsoleStream(int stream) : Stream
{
    private bool _isClosed;

    /// <summary>What is left of the last line that was typed at a terminal.</summary>
    private MemoryStream _typed;

    public override bool CanRead => !_isClosed && stream == Terminal.Input;

    public override bool CanWrite => !_isClosed && stream != Terminal.Input;

    public override bool CanSeek => false;

    public override long Length => throw StreamErrors.Unseekable();

    public override long Position
    {
        get => throw StreamErrors.Unseekable();
        set => throw StreamErrors.Unseekable();
    }

    public override int Read(byte[] buffer, int offset, int count) => Read(Part(buffer, offset, count));

    public override int Read(Span<byte> buffer)
    {
        if (!CanRead)
            throw StreamErrors.Unreadable();
        if (buffer.IsEmpty)
            return 0;
        return Terminal.IsTerminal(stream) ? ReadTyped(buffer) : Terminal.ReadBytes(buffer);
    }

    public override int ReadByte()
    {
        byte value = 0;
        return Read(new Span<byte>(ref value, 1)) == 0 ? -1 : value;
    }

    public override void Write(byte[] buffer, int offset, int count) => Write(Part(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (!CanWrite)
            throw StreamErrors.Unwritable();
        Terminal.Check(Terminal.WriteBytes(stream, ref buffer._reference, buffer.Length));
    }

    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(ref value, 1));

    public override long Seek(long offset, SeekOrigin origin) => throw StreamErrors.Unseekable();

    public override void SetLength(long value) => throw StreamErrors.Unseekable();

    /// <summary>
    /// The natives send their buffer before any wait and at each tick, so a writer that flushes often loses no speed.
    /// </summary>
    public override void Flush()
    {
        if (_isClosed)
            throw StreamErrors.ClosedFile();
    }

    protected override void Dispose(bool disposing) => _isClosed = true;

    private int ReadTyped(Span<byte> buffer)
    {
        lock (Keyboard.Gate)
        {
            if (_typed == null || _typed.Position == _typed.Length)
            {
                string line = LineEditor.Instance.ReadLine(out bool endsInEnter);
                _typed = new MemoryStream(Console.InputEncoding.GetBytes(line + (endsInEnter ? "\n" : "")));
            }
            return _typed.Read(buffer);
        }
    }
}
