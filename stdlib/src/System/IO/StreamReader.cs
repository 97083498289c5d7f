using System.Text;
using Minics;

namespace System.IO;

public class StreamReader : TextReader
{
    private const int BufferSize = 16384;
    private readonly Stream _stream;
    private readonly bool _leaveOpen;
    private readonly byte[] _bytes = new byte[BufferSize];
    private readonly char[] _chars = new char[BufferSize + 1];
    private Encoding _encoding;
    private bool _detectEncoding;
    private bool _started;
    private bool _closed;

    /// <summary>How many bytes of an incomplete character wait at the start of the buffer.</summary>
    private int _leftOver;

    private int _next;
    private int _end;

    public StreamReader(Stream stream) : this(stream, null, true) { }

    public StreamReader(Stream stream, bool detectEncodingFromByteOrderMarks)
        : this(stream, null, detectEncodingFromByteOrderMarks) { }

    public StreamReader(Stream stream, Encoding encoding) : this(stream, encoding, true) { }

    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, -1) { }

    public StreamReader(string path) : this(path, null, true) { }

    public StreamReader(string path, bool detectEncodingFromByteOrderMarks)
        : this(path, null, detectEncodingFromByteOrderMarks) { }

    public StreamReader(string path, Encoding encoding) : this(path, encoding, true) { }

    public StreamReader(string path, Encoding encoding, bool detectEncodingFromByteOrderMarks)
        : this(path, encoding, detectEncodingFromByteOrderMarks, -1) { }

    public StreamReader(string path, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(File.OpenRead(path), encoding, detectEncodingFromByteOrderMarks, bufferSize) { }

    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, bufferSize, false) { }

    public StreamReader(
        Stream stream,
        Encoding encoding = null,
        bool detectEncodingFromByteOrderMarks = true,
        int bufferSize = -1,
        bool leaveOpen = false)
    {
        ArgumentNullException.ThrowIfNull(stream, nameof(stream));
        _stream = stream.CanRead ? stream : throw new ArgumentException("Stream was not readable.");
        _encoding = encoding ?? Encoding.UTF8;
        _detectEncoding = detectEncodingFromByteOrderMarks;
        _leaveOpen = leaveOpen;
    }

    public virtual Stream BaseStream => _stream;

    public virtual Encoding CurrentEncoding => _encoding;

    public bool EndOfStream => _next == _end && !Fill();

    public override int Peek() => EndOfStream ? -1 : _chars[_next];

    public override int Read() => EndOfStream ? -1 : _chars[_next++];

    public override int Read(Span<char> buffer)
    {
        int total = 0;
        while (total < buffer.Length && !EndOfStream)
        {
            int count = Math.Min(buffer.Length - total, _end - _next);
            new Span<char>(_chars, _next, count).CopyTo(buffer.Slice(total));
            _next += count;
            total += count;
        }
        return total;
    }

    public override string ReadLine()
    {
        if (EndOfStream)
            return null;
        StringBuilder earlier = null;
        do
        {
            char[] chars = _chars;
            int start = _next, at = start, end = _end;
            while (at < end && chars[at] != '\n' && chars[at] != '\r')
                at++;
            var part = new ReadOnlySpan<char>(chars, start, at - start);
            if (at < end)
            {
                string line = earlier == null ? part.ToString() : earlier.Append(part).ToString();
                _next = at + 1;
                if (chars[at] == '\r' && Peek() == '\n')
                    _next++;
                return line;
            }
            earlier = (earlier ?? new StringBuilder()).Append(part);
        }
        while (Fill());
        return earlier.ToString();
    }

    public override string ReadToEnd()
    {
        var text = new StringBuilder();
        for (; !EndOfStream; _next = _end)
            text.Append(_chars, _next, _end - _next);
        return text.ToString();
    }

    public void DiscardBufferedData() => _next = _end = _leftOver = 0;

    protected override void Dispose(bool disposing)
    {
        _closed = true;
        DiscardBufferedData();
        if (!_leaveOpen)
            _stream.Dispose();
    }

    private bool Fill()
    {
        if (_closed)
            throw new ObjectDisposedException(null, "Cannot read from a closed TextReader.");
        _next = _end = 0;
        int count;
        do
        {
            count = _stream.Read(_bytes, _leftOver, BufferSize - _leftOver);
            var bytes = new Span<byte>(_bytes, 0, _leftOver + count);
            if (!_started)
                bytes = bytes.Slice(SkipByteOrderMark(bytes));
            int whole = count == 0 ? bytes.Length : _encoding.WholeLength(bytes);
            _end = _encoding.GetChars(bytes.Slice(0, whole), _chars);
            bytes.Slice(whole).CopyTo(_bytes);
            _leftOver = bytes.Length - whole;
        }
        while (_end == 0 && count > 0);
        return _end > 0;
    }

    private int SkipByteOrderMark(ReadOnlySpan<byte> bytes)
    {
        _started = true;
        if (bytes.IsEmpty || (bytes[0] > 0 && bytes[0] < 0xEF))
            return 0;
        foreach (
            Encoding candidate in _detectEncoding
                ? [Encoding.UTF8, Encoding.UTF32, new UTF32Encoding(true, true), Encoding.Unicode, Encoding.BigEndianUnicode]
                : new Encoding[] { _encoding })
        {
            if (!bytes.StartsWith(candidate.Preamble))
                continue;
            // The caller's own encoding has the caller's fallback.
            if (!_encoding.Preamble.SequenceEqual(candidate.Preamble))
                _encoding = candidate;
            return candidate.Preamble.Length;
        }
        return 0;
    }
}
