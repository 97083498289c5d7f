namespace System.IO;

public abstract partial class Stream
{
    public static Stream Synchronized(Stream stream)
    {
        ArgumentNullException.ThrowIfNull(stream);
        return stream as SyncStream ?? new SyncStream(stream);
    }

    /// <summary>Passes each call on, while it holds the stream's lock.</summary>
    private sealed class SyncStream(Stream stream) : Stream
    {
        public override bool CanRead => stream.CanRead;

        public override bool CanWrite => stream.CanWrite;

        public override bool CanSeek => stream.CanSeek;

        public override long Length
        {
            get
            {
                lock (stream)
                    return stream.Length;
            }
        }

        public override long Position
        {
            get
            {
                lock (stream)
                    return stream.Position;
            }
            set
            {
                lock (stream)
                    stream.Position = value;
            }
        }

        public override bool CanTimeout => stream.CanTimeout;

        public override int ReadTimeout
        {
            get
            {
                lock (stream)
                    return stream.ReadTimeout;
            }
            set
            {
                lock (stream)
                    stream.ReadTimeout = value;
            }
        }

        public override int WriteTimeout
        {
            get
            {
                lock (stream)
                    return stream.WriteTimeout;
            }
            set
            {
                lock (stream)
                    stream.WriteTimeout = value;
            }
        }

        public override int Read(byte[] buffer, int offset, int count)
        {
            lock (stream)
                return stream.Read(buffer, offset, count);
        }

        public override void Write(byte[] buffer, int offset, int count)
        {
            lock (stream)
                stream.Write(buffer, offset, count);
        }

        public override long Seek(long offset, SeekOrigin origin)
        {
            lock (stream)
                return stream.Seek(offset, origin);
        }

        public override void SetLength(long value)
        {
            lock (stream)
                stream.SetLength(value);
        }

        public override void Flush()
        {
            lock (stream)
                stream.Flush();
        }

        public override int Read(Span<byte> buffer)
        {
            lock (stream)
                return stream.Read(buffer);
        }

        public override int ReadByte()
        {
            lock (stream)
                return stream.ReadByte();
        }

        public override void Write(ReadOnlySpan<byte> buffer)
        {
            lock (stream)
                stream.Write(buffer);
        }

        public override void WriteByte(byte value)
        {
            lock (stream)
                stream.WriteByte(value);
        }

        protected override void Dispose(bool disposing)
        {
            if (!disposing)
                return;
            lock (stream)
                stream.Dispose();
        }
    }
}
