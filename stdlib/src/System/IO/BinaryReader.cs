using System.Runtime.CompilerServices;
using System.Text;
using Minics;
using Minics.Encodings;
using Minics.IO;

namespace System.IO;

public class BinaryReader : IDisposable
{
    /// <summary>A string's stated length is not trusted with more memory than this until its bytes have come.</summary>
    private const int FirstStringSize = 1 << 16;

    private const int MostUnitsAtOnce = 64;

    private readonly Stream _stream;
    private readonly Encoding _encoding;
    private readonly bool _leaveOpen;
    private Decoder _decoder;
    private bool _isClosed;

    public BinaryReader(Stream input) : this(input, Encoding.UTF8) { }

    public BinaryReader(Stream input, Encoding encoding) : this(input, encoding, false) { }

    public BinaryReader(Stream input, Encoding encoding, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(input);
        ArgumentNullException.ThrowIfNull(encoding);
        _stream = input.CanRead ? input : throw new ArgumentException("Stream was not readable.");
        _encoding = encoding;
        _leaveOpen = leaveOpen;
    }

    public virtual Stream BaseStream => _stream;

    private Stream Open => _isClosed ? throw StreamErrors.ClosedFile() : _stream;

    public virtual bool ReadBoolean() => TakeByte() != 0;

    public virtual byte ReadByte() => TakeByte();

    public virtual sbyte ReadSByte() => (sbyte)TakeByte();

    public virtual short ReadInt16() => Take<short>();

    public virtual ushort ReadUInt16() => Take<ushort>();

    public virtual int ReadInt32() => Take<int>();

    public virtual uint ReadUInt32() => Take<uint>();

    public virtual long ReadInt64() => Take<long>();

    public virtual ulong ReadUInt64() => Take<ulong>();

    public virtual Half ReadHalf() => Take<Half>();

    public virtual float ReadSingle() => Take<float>();

    public virtual double ReadDouble() => Take<double>();

    public virtual decimal ReadDecimal()
    {
        InlineArray4<int> parts = Take<InlineArray4<int>>();
        try
        {
            return new decimal(parts);
        }
        catch (ArgumentException invalid)
        {
            throw new IOException(
                "Decimal constructor requires an array or span of four valid decimal bytes.", invalid);
        }
    }

    public virtual string ReadString()
    {
        int length = Read7BitEncodedInt();
        if (length < 0)
            throw new IOException("BinaryReader encountered an invalid string length of " + length + " characters.");
        ReadOnlySpan<byte> bytes = _stream.ReadInPlace(length);
        return _encoding.GetString(bytes.Length == length ? bytes : TakeBytes(length));
    }

    public virtual char ReadChar() => Read() is >= 0 and var next ? (char)next : throw StreamErrors.EndOfStream();

    public virtual byte[] ReadBytes(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        Stream stream = Open;
        if (stream.ReadInPlace(count) is { IsEmpty: false } whole)
            return whole.ToArray();
        var bytes = new byte[count];
        Array.Resize(ref bytes, stream.ReadAtLeast(bytes, count, throwOnEndOfStream: false));
        return bytes;
    }

    public virtual char[] ReadChars(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        _ = Open;
        var chars = new char[count];
        Array.Resize(ref chars, TakeChars(chars));
        return chars;
    }

    public virtual void ReadExactly(Span<byte> buffer) => Open.ReadExactly(buffer);

    public virtual int Read(byte[] buffer, int index, int count)
    {
        StreamErrors.CheckedPart(buffer, index, count);
        return Open.Read(buffer, index, count);
    }

    public virtual int Read(Span<byte> buffer) => Open.Read(buffer);

    public virtual int Read(char[] buffer, int index, int count) =>
        TakeChars(StreamErrors.CheckedPart(buffer, index, count));

    public virtual int Read(Span<char> buffer) => TakeChars(buffer);

    public virtual int Read()
    {
        ReadOnlySpan<byte> first = _decoder is PieceDecoder { CopiesAscii: true } ? Open.ReadInPlace(1) : default;
        return first is [< 0x80 and var ascii] ? ascii : TakeCharAfter(first);
    }

    public virtual int PeekChar()
    {
        if (!Open.CanSeek)
            return -1;
        long position = _stream.Position;
        int next = Read();
        _stream.Position = position;
        return next;
    }

    public int Read7BitEncodedInt() => (int)TakeGroups(32);

    public long Read7BitEncodedInt64() => (long)TakeGroups(64);

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && !_isClosed && !_leaveOpen)
            _stream.Close();
        _isClosed = true;
    }

    private byte TakeByte() => Open.ReadByte() is >= 0 and var next ? (byte)next : throw StreamErrors.EndOfStream();

    /// <summary>The format is little-endian, as the machine is.</summary>
    private T Take<T>() where T : struct
    {
        ReadOnlySpan<byte> bytes = Open.ReadInPlace(Unsafe.SizeOf<T>());
        return bytes.IsEmpty ? TakeCopy<T>() : Unsafe.As<byte, T>(ref bytes._reference);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private T TakeCopy<T>() where T : struct
    {
        T value = default;
        Open.ReadExactly(new Span<byte>(ref Unsafe.As<T, byte>(ref value), Unsafe.SizeOf<T>()));
        return value;
    }

    private byte[] TakeBytes(int count)
    {
        var bytes = new byte[Math.Min(count, FirstStringSize)];
        _stream.ReadExactly(bytes);
        while (bytes.Length < count)
        {
            int known = bytes.Length;
            Array.Resize(ref bytes, Math.Min(count, Blocks.Grown(known, known + 1)));
            _stream.ReadExactly(bytes.AsSpan(known));
        }
        return bytes;
    }

    /// <summary>
    /// An integer in groups of seven bits, lowest first. The last possible group holds only the bits left.
    /// </summary>
    private ulong TakeGroups(int width)
    {
        ulong value = 0;
        for (int shift = 0;; shift += 7)
        {
            byte next = ReadByte();
            if (width - shift < 7 && next >> (width - shift) != 0)
                throw new FormatException("Too many bytes in what should have been a 7-bit encoded integer.");
            value |= (ulong)(next & 0x7F) << shift;
            if (next < 0x80)
                return value;
        }
    }

    /// <summary>The character's first byte may have been taken already.</summary>
    private int TakeCharAfter(ReadOnlySpan<byte> first)
    {
        long start = Open.CanSeek ? _stream.Position - first.Length : 0;
        char next = '\0';
        var room = new Span<char>(ref next);
        try
        {
            bool isWhole = !first.IsEmpty && _decoder.GetChars(first, room, flush: false) > 0;
            return isWhole || TakeChars(room) > 0 ? next : -1;
        }
        catch when (_stream.CanSeek)
        {
            // The character takes a surrogate pair. As on .NET, the decoder keeps what it has been given.
            _stream.Position = start;
            throw;
        }
    }

    private int TakeChars(Span<char> chars)
    {
        int count = 0;
        if (_decoder is PieceDecoder { CopiesAscii: true } decoder
            && Open.ReadInPlace(Math.Min(chars.Length, MostUnitsAtOnce)) is { IsEmpty: false } bytes)
            count = ShortAscii.TryWiden(bytes, chars) ? bytes.Length : decoder.GetChars(bytes, chars, flush: false);
        return count > 0 && count == chars.Length ? count : count + TakeCopiedChars(chars.Slice(count));
    }

    /// <summary>
    /// Takes no more from the stream than the characters need. Each needs a code unit, but for one that the decoder may
    /// have begun.
    /// </summary>
    private int TakeCopiedChars(Span<char> chars)
    {
        Stream stream = Open;
        _decoder ??= _encoding.GetDecoder();
        int unitSize = _encoding is UnicodeEncoding ? 2 : 1;
        Span<byte> bytes = stackalloc byte[2 * MostUnitsAtOnce];
        int count = 0;
        while (count < chars.Length)
        {
            int begun = _decoder is PieceDecoder { IsEmpty: true } ? 0 : 1;
            int units = Math.Clamp(chars.Length - count - begun, 1, MostUnitsAtOnce);
            int length = stream.Read(bytes.Slice(0, units * unitSize));
            if (length == 0)
                break;
            count += _decoder.GetChars(bytes.Slice(0, length), chars.Slice(count), flush: false);
        }
        return count;
    }
}
