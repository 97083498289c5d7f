using System.Runtime.CompilerServices;
using System.Text;
using Minics;
using Minics.IO;

namespace System.IO;

/// <summary>
/// The buffer is sent when it is full and there is more to write, which decides what an unflushed one loses.
/// </summary>
public partial class StreamWriter : TextWriter
{
    private const int UsualBufferSize = 1024;
    private const int SmallestBufferSize = 128;
    private const int WholeFileBufferSize = 1 << 13;

    public static new readonly StreamWriter Null = new NullWriter();

    private readonly Stream _stream;
    private readonly Encoding _encoding;
    private readonly Encoder _encoder;
    private readonly bool _leaveOpen;
    private readonly char[] _chars;
    private byte[] _bytes;
    private int _count;
    private bool _isPastPreamble;
    private bool _isClosed;
    private bool _autoFlush;

    public StreamWriter(Stream stream) : this(stream, null, -1, false) { }

    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, -1) { }

    public StreamWriter(Stream stream, Encoding encoding, int bufferSize)
        : this(stream, encoding, bufferSize, false) { }

    public StreamWriter(Stream stream, Encoding encoding = null, int bufferSize = -1, bool leaveOpen = false)
    {
        ArgumentNullException.ThrowIfNull(stream);
        _stream = stream.CanWrite ? stream : throw new ArgumentException("Stream was not writable.");
        StreamErrors.CheckBufferSize(bufferSize);
        _chars = new char[bufferSize == -1 ? UsualBufferSize : Math.Max(bufferSize, SmallestBufferSize)];
        _encoding = encoding ?? FileEncoding.Default;
        _encoder = _encoding.GetEncoder();
        _leaveOpen = leaveOpen;
        _isPastPreamble = stream.CanSeek && stream.Position > 0;
    }

    public StreamWriter(string path) : this(path, false, null, UsualBufferSize) { }

    public StreamWriter(string path, bool append) : this(path, append, null, UsualBufferSize) { }

    public StreamWriter(string path, bool append, Encoding encoding) : this(path, append, encoding, UsualBufferSize) { }

    public StreamWriter(string path, bool append, Encoding encoding, int bufferSize)
        : this(OpenFile(path, append, bufferSize), encoding, bufferSize, false) { }

    public StreamWriter(string path, FileStreamOptions options) : this(path, null, options) { }

    public StreamWriter(string path, Encoding encoding, FileStreamOptions options)
        : this(OpenFile(path, options), encoding) { }

    public virtual Stream BaseStream => _stream;

    public override Encoding Encoding => _encoding;

    public virtual bool AutoFlush
    {
        get => _autoFlush;
        set
        {
            _autoFlush = value;
            if (value)
                SendAndFlush(endsText: false);
        }
    }

    private protected override IFormatProvider Provider => IsDerived ? FormatProvider : null;

    private bool IsDerived => Intrinsics.TypeOf(this) != Intrinsics.HandleOf<StreamWriter>();

    /// <summary>A writer that holds nothing back, and writes no preamble.</summary>
    internal static StreamWriter ForConsole(Stream stream, Encoding encoding) =>
        new StreamWriter(stream, encoding, -1, true) { _isPastPreamble = true, _autoFlush = true };

    /// <summary>A writer that the program never sees, and so can hold more back.</summary>
    internal static StreamWriter ForWholeFile(
        string path, FileMode mode, Encoding encoding, int expectedLength = int.MaxValue)
    {
        var file = UnbufferedFile.Open(path, mode, FileAccess.Write);
        // A file that is emptied and written again is otherwise sent to the disk as it is closed. If there is no room,
        // the writing will say so.
        if (mode == FileMode.Create && expectedLength is >= WholeFileBufferSize and < int.MaxValue)
            Files.Reserve(file.Handle.Descriptor, expectedLength);
        return new StreamWriter(file, encoding, Math.Clamp(expectedLength, 1, WholeFileBufferSize), false);
    }

    public override void Write(char value)
    {
        if (_count == _chars.Length || _isClosed)
            Send(endsText: false);
        _chars[_count++] = value;
        if (_autoFlush)
            SendAndFlush(endsText: false);
    }

    public override void Write(string value) => Put(value, endsLine: false);

    public override void Write(char[] buffer) => Put(buffer, endsLine: false);

    public override void Write(char[] buffer, int index, int count) =>
        Put(StreamErrors.CheckedPart(buffer, index, count), endsLine: false);

    public override void Write(ReadOnlySpan<char> buffer)
    {
        if (IsDerived)
            base.Write(buffer);
        else
            Put(buffer, endsLine: false);
    }

    public override void WriteLine(string value) => Put(value, endsLine: true);

    public override void WriteLine(ReadOnlySpan<char> buffer)
    {
        if (IsDerived)
            base.WriteLine(buffer);
        else
            Put(buffer, endsLine: true);
    }

    public override void Write(string format, params object[] arg) => base.Write(format, Required(arg));

    public override void WriteLine(string format, params object[] arg) => base.WriteLine(format, Required(arg));

    public override void Flush() => SendAndFlush(endsText: true);

    protected override void Dispose(bool disposing)
    {
        try
        {
            if (disposing && !_isClosed)
                SendAndFlush(endsText: true);
        }
        finally
        {
            if (!_leaveOpen && !_isClosed)
            {
                _isClosed = true;
                if (disposing)
                    _stream.Close();
            }
        }
    }

    private static FileStream OpenFile(string path, bool append, int bufferSize)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        if (bufferSize <= 0)
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        return new FileStream(path, append ? FileMode.Append : FileMode.Create, FileAccess.Write, FileShare.Read);
    }

    private static FileStream OpenFile(string path, FileStreamOptions options)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(options);
        return options.Access == FileAccess.Read
            ? throw new ArgumentException("Stream was not writable.", nameof(options))
            : new FileStream(path, options);
    }

    private static object[] Required(object[] arg) => arg ?? throw new ArgumentNullException(nameof(arg));

    private void CheckOpen()
    {
        if (_isClosed)
            throw StreamErrors.ClosedWriter(GetType().Name);
    }

    private void Put(ReadOnlySpan<char> text, bool endsLine)
    {
        if (_isClosed && (endsLine || !text.IsEmpty))
            CheckOpen();
        Append(text);
        if (endsLine)
            Append(CoreNewLine);
        if (_autoFlush)
            SendAndFlush(endsText: false);
    }

    private void Append(ReadOnlySpan<char> text)
    {
        if (text.Length == 1 && _count < _chars.Length)
        {
            _chars[_count++] = text[0];
            return;
        }
        for (int held = Hold(text); held < text.Length; held += Hold(text.Slice(held)))
            Send(endsText: false);
    }

    /// <summary>Keeps as much of the text as there is room for, and gives its length.</summary>
    private int Hold(ReadOnlySpan<char> text)
    {
        Span<char> room = _chars.AsSpan(_count);
        int count = Math.Min(text.Length, room.Length);
        Blocks.Copy(ref text._reference, ref room._reference, count);
        _count += count;
        return count;
    }

    private void SendAndFlush(bool endsText)
    {
        Send(endsText);
        _stream.Flush();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Send(bool endsText)
    {
        CheckOpen();
        if (TakePreamble() is { Length: > 0 } preamble)
            _stream.Write(preamble, 0, preamble.Length);
        if (Encode(endsText) is > 0 and var length)
            _stream.Write(_bytes, 0, length);
    }

    private byte[] TakePreamble()
    {
        if (_isPastPreamble)
            return null;
        _isPastPreamble = true;
        return _encoding.GetPreamble();
    }

    /// <summary>
    /// Empties the buffer into bytes. Until the text ends, half of a surrogate pair waits for its other half.
    /// </summary>
    private int Encode(bool endsText)
    {
        _bytes ??= new byte[_encoding.GetMaxByteCount(_chars.Length)];
        int length = _encoder.GetBytes(new ReadOnlySpan<char>(_chars, 0, _count), _bytes, endsText);
        _count = 0;
        return length;
    }

    private sealed class NullWriter() : StreamWriter(Stream.Null, Encoding.Unicode, SmallestBufferSize, true)
    {
        public override IFormatProvider FormatProvider => Globalization.CultureInfo.InvariantCulture;

        public override bool AutoFlush
        {
            get => true;
            set { }
        }
    }
}
