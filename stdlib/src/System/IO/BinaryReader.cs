using System.Text;
using Minics;

namespace System.IO;

public class BinaryReader : IDisposable
{
    private readonly Stream _stream;
    private readonly Encoding _encoding;
    private readonly bool _leaveOpen;

    public BinaryReader(Stream input) : this(input, Encoding.UTF8) { }

    public BinaryReader(Stream input, Encoding encoding) : this(input, encoding, false) { }

    public BinaryReader(Stream input, Encoding encoding, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        _stream = input;
        _encoding = encoding;
        _leaveOpen = leaveOpen;
    }

    public virtual Stream BaseStream => _stream;

    public virtual bool ReadBoolean() => BitConverter.ToBoolean(Take(sizeof(bool)), 0);

    public virtual short ReadInt16() => BitConverter.ToInt16(Take(sizeof(short)), 0);

    public virtual ushort ReadUInt16() => BitConverter.ToUInt16(Take(sizeof(ushort)), 0);

    public virtual int ReadInt32() => BitConverter.ToInt32(Take(sizeof(int)), 0);

    public virtual uint ReadUInt32() => BitConverter.ToUInt32(Take(sizeof(uint)), 0);

    public virtual long ReadInt64() => BitConverter.ToInt64(Take(sizeof(long)), 0);

    public virtual ulong ReadUInt64() => BitConverter.ToUInt64(Take(sizeof(ulong)), 0);

    public virtual float ReadSingle() => BitConverter.ToSingle(Take(sizeof(float)), 0);

    public virtual double ReadDouble() => BitConverter.ToDouble(Take(sizeof(double)), 0);

    public virtual byte ReadByte() => Take(1)[0];

    public virtual sbyte ReadSByte() => (sbyte)ReadByte();

    public virtual decimal ReadDecimal() => new decimal(new int[] { ReadInt32(), ReadInt32(), ReadInt32(), ReadInt32() });

    public virtual string ReadString() => _encoding.GetString(Take(Read7BitEncodedInt()));

    public virtual char ReadChar()
    {
        int next = Read();
        return next >= 0 ? (char)next : throw new EndOfStreamException("Unable to read beyond the end of the stream.");
    }

    public virtual byte[] ReadBytes(int count)
    {
        var bytes = new byte[count];
        Array.Resize(ref bytes, _stream.ReadAtLeast(bytes, count, false));
        return bytes;
    }

    public virtual char[] ReadChars(int count)
    {
        var text = new StringBuilder();
        for (int next; text.Length < count && (next = Read()) >= 0;)
            text.Append((char)next);
        return text.ToString().ToCharArray();
    }

    public virtual int Read(byte[] buffer, int index, int count) => _stream.Read(buffer, index, count);

    public virtual int Read(Span<byte> buffer) => _stream.Read(buffer);

    public virtual int Read(char[] buffer, int index, int count) => Read(buffer.AsSpan(index, count));

    public virtual int Read(Span<char> buffer)
    {
        char[] read = ReadChars(buffer.Length);
        read.CopyTo(buffer);
        return read.Length;
    }

    public virtual int Read()
    {
        var bytes = new byte[4];
        int count = 0;
        while (count == 0 || (count < 4 && _encoding.WholeLength(new ReadOnlySpan<byte>(bytes, 0, count)) == 0))
        {
            if (_stream.Read(bytes, count++, 1) == 0)
                return -1;
        }
        return _encoding.GetString(bytes, 0, count)[0];
    }

    public virtual int PeekChar()
    {
        if (!_stream.CanSeek)
            return -1;
        long position = _stream.Position;
        int next = Read();
        _stream.Position = position;
        return next;
    }

    public int Read7BitEncodedInt()
    {
        int value = 0;
        for (int shift = 0; shift < 35; shift += 7)
        {
            int next = ReadByte();
            value |= (next & 127) << shift;
            if (next < 128)
                return value;
        }
        throw new FormatException("Too many bytes in what should have been a 7-bit encoded integer.");
    }

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (!_leaveOpen)
            _stream.Dispose();
    }

    private byte[] Take(int count)
    {
        var bytes = new byte[count];
        _stream.ReadExactly(bytes);
        return bytes;
    }
}
