using Minics;

namespace System.IO;

internal sealed class ConsoleStream : Stream
{
    private readonly int _stream;

    public ConsoleStream(int stream) => _stream = stream;

    public override bool CanRead => _stream == Terminal.Input;

    public override bool CanWrite => !CanRead;

    public override bool CanSeek => false;

    public override long Length => throw NoSeeking();

    public override long Position
    {
        get => throw NoSeeking();
        set => throw NoSeeking();
    }

    public override int Read(byte[] buffer, int offset, int count) => Read(Part(buffer, offset, count));

    public override int Read(Span<byte> buffer) =>
        CanRead
            ? Terminal.ReadBytes(ref buffer._reference, buffer.Length)
            : throw new NotSupportedException("Stream does not support reading.");

    public override int ReadByte()
    {
        byte value = 0;
        return Read(new Span<byte>(ref value, 1)) == 0 ? -1 : value;
    }

    public override void Write(byte[] buffer, int offset, int count) => Write(Part(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (CanRead)
            throw new NotSupportedException("Stream does not support writing.");
        Terminal.WriteBytes(_stream, ref buffer._reference, buffer.Length);
    }

    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(ref value, 1));

    public override long Seek(long offset, SeekOrigin origin) => throw NoSeeking();

    public override void SetLength(long value) => throw NoSeeking();

    public override void Flush() { }

    private static Exception NoSeeking() => new NotSupportedException("Stream does not support seeking.");
}
