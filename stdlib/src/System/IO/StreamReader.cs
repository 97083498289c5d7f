using System.Runtime.CompilerServices;
using System.Text;
using Minics;
using Minics.IO;

namespace System.IO;

public partial class StreamReader : TextReader
{
    private const int UsualBufferSize = 1024;
    private const int SmallestBufferSize = 128;
    private const int WholeFileBufferSize = 1 << 14;

    /// <summary>The most bytes of an unfinished character that a decoder keeps.</summary>
    private const int LongestRemainder = 4;

    public static new readonly StreamReader Null = new NullStreamReader();

    private readonly Stream _stream;
    private readonly bool _leaveOpen;
    private readonly bool _detectsEncoding;
    private readonly byte[] _bytes;
    private Encoding _encoding;

    /// <summary>Null until it is known whether the text starts with a byte-order mark.</summary>
    private Decoder _decoder;

    /// <summary>How many bytes wait at the start of the buffer until then.</summary>
    private int _undecided;

    private char[] _chars;
    private int _next;
    private int _end;

    /// <summary>The stream gave less than it was asked for, so asking again might wait.</summary>
    private bool _isDrained;

    private bool _isClosed;

    public StreamReader(Stream stream) : this(stream, null, true, -1, false) { }

    public StreamReader(Stream stream, bool detectEncodingFromByteOrderMarks)
        : this(stream, null, detectEncodingFromByteOrderMarks) { }

    public StreamReader(Stream stream, Encoding encoding) : this(stream, encoding, true) { }

    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, -1) { }

    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, bufferSize, false) { }

    public StreamReader(
        Stream stream,
        Encoding encoding = null,
        bool detectEncodingFromByteOrderMarks = true,
        int bufferSize = -1,
        bool leaveOpen = false)
    {
        ArgumentNullException.ThrowIfNull(stream);
        _stream = stream.CanRead ? stream : throw new ArgumentException("Stream was not readable.");
        StreamErrors.CheckBufferSize(bufferSize);
        _bytes = new byte[bufferSize == -1 ? UsualBufferSize : Math.Max(bufferSize, SmallestBufferSize)];
        _encoding = encoding ?? Encoding.UTF8;
        _detectsEncoding = detectEncodingFromByteOrderMarks;
        _leaveOpen = leaveOpen;
    }

    public StreamReader(string path) : this(path, null, true, UsualBufferSize) { }

    public StreamReader(string path, bool detectEncodingFromByteOrderMarks)
        : this(path, null, detectEncodingFromByteOrderMarks) { }

    public StreamReader(string path, Encoding encoding) : this(path, encoding, true) { }

    public StreamReader(string path, Encoding encoding, bool detectEncodingFromByteOrderMarks)
        : this(path, encoding, detectEncodingFromByteOrderMarks, UsualBufferSize) { }

    public StreamReader(string path, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(OpenFile(path, bufferSize), encoding, detectEncodingFromByteOrderMarks, bufferSize, false) { }

    public StreamReader(string path, FileStreamOptions options) : this(path, null, true, options) { }

    public StreamReader(
        string path, Encoding encoding, bool detectEncodingFromByteOrderMarks, FileStreamOptions options)
        : this(OpenFile(path, options), encoding, detectEncodingFromByteOrderMarks) { }

    public virtual Stream BaseStream => _stream;

    public virtual Encoding CurrentEncoding => _encoding;

    public bool EndOfStream => !HasText();

    private bool IsDerived => Intrinsics.TypeOf(this) != Intrinsics.HandleOf<StreamReader>();

    /// <summary>A reader that the program never sees, and so can read far ahead.</summary>
    internal static StreamReader ForWholeFile(string path, Encoding encoding)
    {
        var file = UnbufferedFile.Open(path, FileMode.Open, FileAccess.Read);
        return new StreamReader(file, encoding, true, WholeFileBufferSize, false);
    }

    public override int Peek() => HasText() ? _chars[_next] : -1;

    public override int Read() => HasText() ? _chars[_next++] : -1;

    public override int Read(char[] buffer, int index, int count) =>
        ReadInto(StreamErrors.CheckedPart(buffer, index, count));

    public override int Read(Span<char> buffer) => IsDerived ? base.Read(buffer) : ReadInto(buffer);

    public override int ReadBlock(char[] buffer, int index, int count)
    {
        StreamErrors.CheckedPart(buffer, index, count);
        return base.ReadBlock(buffer, index, count);
    }

    public override string ReadLine()
    {
        if (!HasText())
            return null;
        StringBuilder earlier = null;
        string line;
        while ((line = TakeLine(ref earlier)) == null)
        {
            if (!Fill())
                return earlier.ToString();
        }
        if (_chars[_next - 1] == '\r' && HasText() && _chars[_next] == '\n')
            _next++;
        return line;
    }

    public override string ReadToEnd()
    {
        var text = new StringBuilder();
        for (; HasText(); _next = _end)
            text.Append(_chars, _next, _end - _next);
        return text.ToString();
    }

    public void DiscardBufferedData()
    {
        _next = _end = _undecided = 0;
        _decoder?.Reset();
    }

    protected override void Dispose(bool disposing)
    {
        if (_isClosed)
            return;
        _isClosed = true;
        _next = _end = 0;
        if (disposing && !_leaveOpen)
            _stream.Close();
    }

    private static FileStream OpenFile(string path, int bufferSize)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        if (bufferSize <= 0)
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        return new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.Read);
    }

    private static FileStream OpenFile(string path, FileStreamOptions options)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(options);
        return options.Access == FileAccess.Write
            ? throw new ArgumentException("Stream was not readable.", nameof(options))
            : new FileStream(path, options);
    }

    private void CheckOpen()
    {
        if (_isClosed)
            throw StreamErrors.ClosedReader(GetType().Name);
    }

    private bool HasText() => _next < _end || Fill();

    private int ReadInto(Span<char> buffer)
    {
        CheckOpen();
        int total = 0;
        while (total < buffer.Length && HasText())
        {
            total += Take(buffer.Slice(total));
            if (_isDrained)
                break;
        }
        return total;
    }

    private int Take(Span<char> buffer)
    {
        int count = Math.Min(buffer.Length, _end - _next);
        new Span<char>(_chars, _next, count).CopyTo(buffer);
        _next += count;
        return count;
    }

    /// <summary>
    /// Takes a line and the character that ends it. If none does, adds the rest to `earlier` and gives null.
    /// </summary>
    private string TakeLine(ref StringBuilder earlier)
    {
        var rest = new ReadOnlySpan<char>(_chars, _next, _end - _next);
        if (rest.IndexOfAny('\r', '\n') is >= 0 and int length)
        {
            _next += length + 1;
            return earlier == null
                ? rest.Slice(0, length).ToString()
                : earlier.Append(rest.Slice(0, length)).ToString();
        }
        (earlier ??= new StringBuilder()).Append(rest);
        _next = _end;
        return null;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool Fill()
    {
        CheckOpen();
        while (!Decode(_stream.Read(_bytes, _undecided, _bytes.Length - _undecided))) { }
        return _end > 0;
    }

    /// <summary>Replaces the text with that of the bytes just read. False if it takes more bytes to make any.</summary>
    private bool Decode(int count)
    {
        var bytes = new ReadOnlySpan<byte>(_bytes, 0, _undecided + count);
        _isDrained = bytes.Length < _bytes.Length;
        _next = _end = _undecided = 0;
        if (_decoder == null)
        {
            if (bytes.IsEmpty)
                return true;
            int mark = ByteOrderMarks.Find(bytes, count == 0, _detectsEncoding, ref _encoding);
            if (mark < 0)
            {
                _undecided = bytes.Length;
                return false;
            }
            bytes = bytes.Slice(mark);
            _decoder = _encoding.GetDecoder();
            _chars = new char[_encoding.GetMaxCharCount(_bytes.Length + LongestRemainder)];
        }
        _end = _decoder.GetChars(bytes, _chars, flush: count == 0);
        return _end > 0 || count == 0;
    }
}
