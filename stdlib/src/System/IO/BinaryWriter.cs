using System.Runtime.CompilerServices;
using System.Text;
using System.Threading.Tasks;
using Minics;

namespace System.IO;

public class BinaryWriter : IDisposable, IAsyncDisposable
{
    public static readonly BinaryWriter Null = new BinaryWriter();

    protected Stream OutStream;

    private readonly Encoding _encoding;
    private readonly bool _leaveOpen;

    public BinaryWriter(Stream output) : this(output, Encoding.UTF8) { }

    public BinaryWriter(Stream output, Encoding encoding) : this(output, encoding, false) { }

    public BinaryWriter(Stream output, Encoding encoding, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(output);
        ArgumentNullException.ThrowIfNull(encoding);
        OutStream = output.CanWrite ? output : throw new ArgumentException("Stream was not writable.");
        _encoding = encoding;
        _leaveOpen = leaveOpen;
    }

    protected BinaryWriter() : this(Stream.Null) { }

    public virtual Stream BaseStream
    {
        get
        {
            Flush();
            return OutStream;
        }
    }

    public virtual void Write(bool value) => OutStream.WriteByte(value ? (byte)1 : (byte)0);

    public virtual void Write(byte value) => OutStream.WriteByte(value);

    public virtual void Write(sbyte value) => OutStream.WriteByte((byte)value);

    public virtual void Write(short value) => Put(value);

    public virtual void Write(ushort value) => Put(value);

    public virtual void Write(int value) => Put(value);

    public virtual void Write(uint value) => Put(value);

    public virtual void Write(long value) => Put(value);

    public virtual void Write(ulong value) => Put(value);

    public virtual void Write(Half value) => Put(value);

    public virtual void Write(float value) => Put(value);

    public virtual void Write(double value) => Put(value);

    public virtual void Write(decimal value)
    {
        InlineArray4<int> parts = default;
        decimal.GetBits(value, parts);
        Put(parts);
    }

    public virtual void Write(char ch) => PutText(
        char.IsSurrogate(ch)
            ? throw new ArgumentException(
                "Unicode surrogate characters must be written out as pairs together in the same call, not "
                    + "individually. Consider passing in a character array instead.")
            : new ReadOnlySpan<char>(in ch));

    public virtual void Write(char[] chars) => PutText(chars ?? throw new ArgumentNullException(nameof(chars)));

    public virtual void Write(char[] chars, int index, int count) =>
        PutText(Throw.CheckedPart(chars, index, count, nameof(chars), nameof(index), nameof(count)));

    public virtual void Write(ReadOnlySpan<char> chars) => PutText(chars);

    public virtual void Write(byte[] buffer)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        OutStream.Write(buffer, 0, buffer.Length);
    }

    public virtual void Write(byte[] buffer, int index, int count) => OutStream.Write(buffer, index, count);

    public virtual void Write(ReadOnlySpan<byte> buffer)
    {
        if (Intrinsics.TypeOf(this) == Intrinsics.HandleOf<BinaryWriter>())
            OutStream.Write(buffer);
        else
            Write(buffer.ToArray(), 0, buffer.Length);
    }

    public virtual void Write(string value)
    {
        ArgumentNullException.ThrowIfNull(value);
        int count = _encoding.GetByteCount(value.AsSpan());
        Write7BitEncodedInt(count);
        PutText(value, count);
    }

    public void Write7BitEncodedInt(int value) => Write7BitEncodedInt64((uint)value);

    public void Write7BitEncodedInt64(long value)
    {
        ulong rest = (ulong)value;
        for (; rest > 0x7F; rest >>= 7)
            Write((byte)(rest | 0x80));
        Write((byte)rest);
    }

    public virtual long Seek(int offset, SeekOrigin origin) => OutStream.Seek(offset, origin);

    public virtual void Flush() => OutStream.Flush();

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    public virtual ValueTask DisposeAsync() => new ValueTask(Immediate.Do(Dispose));

    protected virtual void Dispose(bool disposing)
    {
        if (!disposing)
            return;
        if (_leaveOpen)
            OutStream.Flush();
        else
            OutStream.Close();
    }

    /// <summary>The format is little-endian, as the machine is.</summary>
    private void Put<T>(T value) where T : struct
    {
        Span<byte> room = OutStream.WriteInPlace(Unsafe.SizeOf<T>());
        if (room.IsEmpty)
            PutCopy(value);
        else
            Unsafe.As<byte, T>(ref room._reference) = value;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void PutCopy<T>(T value) where T : struct =>
        OutStream.Write(new ReadOnlySpan<byte>(ref Unsafe.As<T, byte>(ref value), Unsafe.SizeOf<T>()));

    private void PutText(ReadOnlySpan<char> text) => PutText(text, _encoding.GetByteCount(text));

    private void PutText(ReadOnlySpan<char> text, int byteCount)
    {
        if (byteCount > 0 && OutStream.WriteInPlace(byteCount) is { IsEmpty: false } room)
        {
            _encoding.GetBytes(text, room);
            return;
        }
        var bytes = new byte[byteCount];
        OutStream.Write(bytes, 0, _encoding.GetBytes(text, bytes));
    }
}
