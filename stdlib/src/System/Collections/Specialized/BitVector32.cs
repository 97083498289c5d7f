using System.Numerics;

namespace System.Collections.Specialized;

public struct BitVector32 : IEquatable<BitVector32>
{
    private const string Full = "Bit vector is full.";

    private int _data;

    public BitVector32(int data) => _data = data;

    public BitVector32(BitVector32 value) => _data = value._data;

    public int Data => _data;

    public bool this[int bit]
    {
        get => (_data & bit) == bit;
        set => _data = value ? _data | bit : _data & ~bit;
    }

    public int this[Section section]
    {
        get => _data >>> section.Offset & section.Mask;
        set => _data = _data & ~(section.Mask << section.Offset) | (value & section.Mask) << section.Offset;
    }

    public static int CreateMask() => 1;

    public static int CreateMask(int previous) =>
        previous == int.MinValue ? throw new InvalidOperationException(Full) : previous == 0 ? 1 : previous << 1;

    public static Section CreateSection(short maxValue) => CreateSection(maxValue, default);

    public static Section CreateSection(short maxValue, Section previous)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxValue, nameof(maxValue));
        int offset = previous.Offset + BitOperations.PopCount((uint)previous.Mask);
        return offset < 32
            ? new Section((short)((2 << BitOperations.Log2((uint)maxValue)) - 1), (short)offset)
            : throw new InvalidOperationException(Full);
    }

    public static string ToString(BitVector32 value) => "BitVector32{" + Convert.ToString(value._data, 2).PadLeft(32, '0') + "}";

    public override string ToString() => ToString(this);

    public bool Equals(BitVector32 other) => _data == other._data;

    public override bool Equals(object o) => o is BitVector32 other && Equals(other);

    public override int GetHashCode() => _data;

    public readonly struct Section : IEquatable<Section>
    {
        internal Section(short mask, short offset) => (Mask, Offset) = (mask, offset);

        public short Mask { get; }

        public short Offset { get; }

        public static bool operator ==(Section a, Section b) => a.Equals(b);
        public static bool operator !=(Section a, Section b) => !a.Equals(b);

        public static string ToString(Section value) => $"Section{{0x{value.Mask:x}, 0x{value.Offset:x}}}";

        public override string ToString() => ToString(this);

        public bool Equals(Section obj) => Mask == obj.Mask && Offset == obj.Offset;

        public override bool Equals(object o) => o is Section other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(Mask, Offset);
    }
}
