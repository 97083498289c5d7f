using System.Text;

namespace System.IO;

public class BinaryWriter : IDisposable
{
    private readonly Encoding _encoding;
    private readonly bool _leaveOpen;
    protected Stream OutStream;

    public BinaryWriter(Stream output) : this(output, Encoding.UTF8) { }

    public BinaryWriter(Stream output, Encoding encoding) : this(output, encoding, false) { }

    public BinaryWriter(Stream output, Encoding encoding, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(output, nameof(output));
        OutStream = output;
        _encoding = encoding;
        _leaveOpen = leaveOpen;
    }

    public virtual Stream BaseStream => OutStream;

    public virtual void Write(bool value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(short value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(ushort value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(int value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(uint value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(long value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(ulong value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(float value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(double value) => Write(BitConverter.GetBytes(value));

    public virtual void Write(byte value) => OutStream.WriteByte(value);

    public virtual void Write(sbyte value) => Write((byte)value);

    public virtual void Write(decimal value) => Array.ForEach(decimal.GetBits(value), Write);

    public virtual void Write(char ch) => Write(new char[] { ch });

    public virtual void Write(char[] chars) => Write(_encoding.GetBytes(chars));

    public virtual void Write(byte[] buffer) => Write(buffer, 0, buffer.Length);

    public virtual void Write(byte[] buffer, int index, int count) => OutStream.Write(buffer, index, count);

    public virtual void Write(ReadOnlySpan<byte> buffer) => OutStream.Write(buffer);

    public virtual void Write(string value)
    {
        byte[] bytes = _encoding.GetBytes(value);
        Write7BitEncodedInt(bytes.Length);
        Write(bytes);
    }

    public void Write7BitEncodedInt(int value)
    {
        uint rest = (uint)value;
        for (; rest > 127; rest >>= 7)
            Write((byte)(rest | 128));
        Write((byte)rest);
    }

    public virtual long Seek(int offset, SeekOrigin origin) => OutStream.Seek(offset, origin);

    public virtual void Flush() => OutStream.Flush();

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (_leaveOpen)
            Flush();
        else
            OutStream.Dispose();
    }

    public virtual void Write(char[] chars, int index, int count) => Write(chars.AsSpan(index, count));

    public virtual void Write(ReadOnlySpan<char> chars) => Write(chars.ToArray());
}
