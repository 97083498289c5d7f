using System.Text;
using Minics;

namespace System.IO;

public class StreamWriter : TextWriter
{
    private const int BufferSize = 8192;
    private readonly Stream _stream;
    private readonly Encoding _encoding;
    private readonly bool _leaveOpen;
    private readonly char[] _chars = new char[BufferSize];
    private readonly byte[] _bytes = new byte[4 * BufferSize];
    private bool _started;
    private bool _closed;
    private bool _autoFlush;
    private int _count;

    public StreamWriter(Stream stream) : this(stream, null) { }

    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, -1) { }

    public StreamWriter(Stream stream, Encoding encoding, int bufferSize) : this(stream, encoding, bufferSize, false) { }

    public StreamWriter(string path) : this(path, false) { }

    public StreamWriter(string path, bool append) : this(path, append, null) { }

    public StreamWriter(string path, bool append, Encoding encoding)
        : this(File.Open(path, append ? FileMode.Append : FileMode.Create, FileAccess.Write), encoding) { }

    public StreamWriter(string path, bool append, Encoding encoding, int bufferSize) : this(path, append, encoding) { }

    public StreamWriter(Stream stream, Encoding encoding = null, int bufferSize = -1, bool leaveOpen = false)
    {
        ArgumentNullException.ThrowIfNull(stream, nameof(stream));
        _stream = stream.CanWrite ? stream : throw new ArgumentException("Stream was not writable.");
        _encoding = encoding ?? Encoding.Default;
        _leaveOpen = leaveOpen;
        _started = stream.CanSeek && stream.Position > 0;
    }

    /// <summary>A writer that holds nothing back, and writes no preamble.</summary>
    internal static StreamWriter ForConsole(Stream stream, Encoding encoding) =>
        new StreamWriter(stream, encoding, -1, true) { _started = true, _autoFlush = true };

    public virtual Stream BaseStream => _stream;

    public override Encoding Encoding => _encoding;

    public virtual bool AutoFlush
    {
        get => _autoFlush;
        set
        {
            _autoFlush = value;
            if (value)
                Flush();
        }
    }

    public override void Write(char value)
    {
        if (_count == BufferSize || _closed)
            Drain(false);
        _chars[_count++] = value;
        if (_autoFlush)
            Flush();
    }

    public override void Write(string value) => Put(value);

    public override void Write(char[] buffer, int index, int count) => Put(new ReadOnlySpan<char>(buffer, index, count));

    public override void Write(ReadOnlySpan<char> buffer) => Put(buffer);

    public override void Flush()
    {
        Drain(false);
        _stream.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        if (_closed)
            return;
        try
        {
            Drain(true);
            _stream.Flush();
        }
        finally
        {
            _closed = !_leaveOpen;
            if (_closed)
                _stream.Dispose();
        }
    }

    private void Put(ReadOnlySpan<char> text)
    {
        if (text.Length == 1)
        {
            Write(text[0]);
            return;
        }
        while (text.Length > BufferSize - _count || _closed)
        {
            int room = Math.Min(BufferSize - _count, text.Length);
            text.Slice(0, room).CopyTo(_chars.AsSpan(_count));
            _count += room;
            text = text.Slice(room);
            Drain(false);
        }
        text.CopyTo(_chars.AsSpan(_count));
        _count += text.Length;
        if (_autoFlush)
            Flush();
    }

    /// <summary>Encodes the buffer. Until the last time, half of a surrogate pair waits for its other half.</summary>
    private void Drain(bool last)
    {
        if (_closed)
            throw new ObjectDisposedException(GetType().Name, "Cannot write to a closed TextWriter.");
        if (!_started)
            _stream.Write(_encoding.Preamble);
        _started = true;
        int whole = !last && _count > 0 && char.IsHighSurrogate(_chars[_count - 1]) ? _count - 1 : _count;
        int length = _encoding.GetBytes(new ReadOnlySpan<char>(_chars, 0, whole), _bytes);
        _count -= whole;
        if (_count > 0)
            _chars[0] = _chars[whole];
        if (length > 0)
            _stream.Write(_bytes, 0, length);
    }
}
