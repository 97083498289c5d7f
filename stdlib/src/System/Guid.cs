using System.Buffers.Binary;
using System.Numerics;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

public readonly partial struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, ISpanFormattable,
    ISpanParsable<Guid>
{
    private const int Size = 16;

    public static readonly Guid Empty;

    // Programs see this layout, through spans of bytes and as a field of their own structs. Four words travel in
    // registers, and keep .NET's alignment.
    private readonly uint _first;
    private readonly uint _second;
    private readonly uint _third;
    private readonly uint _fourth;

    public Guid(string g)
    {
        ArgumentNullException.ThrowIfNull(g, nameof(g));
        GuidFault fault = GuidParser.Parse(g, out Guid result);
        this = fault == GuidFault.Overflow ? throw Errors.Overflow(nameof(UInt32)) : Checked(fault, result);
    }

    public Guid(byte[] b) : this(new ReadOnlySpan<byte>(b ?? throw new ArgumentNullException(nameof(b)))) { }

    public Guid(ReadOnlySpan<byte> b) : this(b, bigEndian: false) { }

    public Guid(ReadOnlySpan<byte> b, bool bigEndian)
    {
        if (b.Length != Size)
            throw new ArgumentException("Byte array for Guid must be exactly 16 bytes long.", nameof(b));
        this = bigEndian
            ? new Guid(BinaryPrimitives.ReadUInt64BigEndian(b), BinaryPrimitives.ReadUInt64BigEndian(b[8..]))
            : Unsafe.As<byte, Guid>(ref b._reference);
    }

    public Guid(int a, short b, short c, byte[] d)
    {
        ArgumentNullException.ThrowIfNull(d, nameof(d));
        if (d.Length != 8)
            throw new ArgumentException("Byte array for Guid must be exactly 8 bytes long.", nameof(d));
        this = new Guid(a, b, c, d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7]);
    }

    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
    {
        _first = (uint)a;
        _second = (uint)((ushort)b | c << 16);
        _third = (uint)(d | e << 8 | f << 16 | g << 24);
        _fourth = (uint)(h | i << 8 | j << 16 | k << 24);
    }

    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((int)a, (short)b, (short)c, d, e, f, g, h, i, j, k) { }

    /// <summary>From the first and the last sixteen digits of the text.</summary>
    internal Guid(ulong high, ulong low)
    {
        _first = (uint)(high >> 32);
        _second = BitOperations.RotateLeft((uint)high, 16);
        _third = BinaryPrimitives.ReverseEndianness((uint)(low >> 32));
        _fourth = BinaryPrimitives.ReverseEndianness((uint)low);
    }

    public static Guid AllBitsSet => new Guid(ulong.MaxValue, ulong.MaxValue);

    public int Version => (int)(_second >> 28);

    public int Variant => (byte)_third >> 4;

    private ulong High => (ulong)_first << 32 | BitOperations.RotateLeft(_second, 16);

    private ulong Low => BinaryPrimitives.ReverseEndianness(SecondWord);

    private ulong FirstWord => (ulong)_second << 32 | _first;

    private ulong SecondWord => (ulong)_fourth << 32 | _third;

    public static bool operator ==(Guid a, Guid b) => a.FirstWord == b.FirstWord && a.SecondWord == b.SecondWord;

    public static bool operator !=(Guid a, Guid b) => !(a == b);

    public static bool operator <(Guid left, Guid right) => left.CompareTo(right) < 0;

    public static bool operator >(Guid left, Guid right) => left.CompareTo(right) > 0;

    public static bool operator <=(Guid left, Guid right) => left.CompareTo(right) <= 0;

    public static bool operator >=(Guid left, Guid right) => left.CompareTo(right) >= 0;

    public static Guid NewGuid() => OfVersion(4, (ulong)Host.RandomSeed() >> 16);

    public static Guid CreateVersion7() => CreateVersion7(DateTimeOffset.UtcNow);

    public static Guid CreateVersion7(DateTimeOffset timestamp)
    {
        long milliseconds = timestamp.ToUnixTimeMilliseconds();
        ArgumentOutOfRangeException.ThrowIfNegative(milliseconds, nameof(timestamp));
        return OfVersion(7, (ulong)milliseconds);
    }

    public byte[] ToByteArray() => ToByteArray(bigEndian: false);

    public byte[] ToByteArray(bool bigEndian)
    {
        var bytes = new byte[Size];
        TryWriteBytes(bytes, bigEndian, out _);
        return bytes;
    }

    public bool TryWriteBytes(Span<byte> destination) => TryWriteBytes(destination, bigEndian: false, out _);

    public bool TryWriteBytes(Span<byte> destination, bool bigEndian, out int bytesWritten)
    {
        bytesWritten = destination.Length < Size ? 0 : Size;
        if (bytesWritten == 0)
            return false;
        ulong first = bigEndian ? BinaryPrimitives.ReverseEndianness(High) : FirstWord;
        BinaryPrimitives.WriteUInt64LittleEndian(destination, first);
        BinaryPrimitives.WriteUInt64LittleEndian(destination[8..], SecondWord);
        return true;
    }

    public int CompareTo(Guid value) => High != value.High ? High.CompareTo(value.High) : Low.CompareTo(value.Low);

    public int CompareTo(object value) =>
        value is null or Guid
            ? Order.CompareBoxed(this, value)
            : throw new ArgumentException("Object must be of type GUID.", nameof(value));

    public bool Equals(Guid g) => this == g;

    public override bool Equals(object o) => o is Guid other && this == other;

    public override int GetHashCode() => (FirstWord ^ SecondWord).GetHashCode();

    /// <summary>48 given bits, the version, and then random bits with the variant of RFC 9562.</summary>
    private static Guid OfVersion(uint version, ulong first) =>
        new Guid(
            first << 16 | version << 12 | (ulong)Host.RandomSeed() >> 52, (ulong)Host.RandomSeed() >> 2 | 1UL << 63);
}
