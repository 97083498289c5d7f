using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The fields of a struct, for the Equals and GetHashCode that it inherits.</summary>
internal sealed class FieldTable
{
    private readonly nint _type;
    private readonly Field[] _fields;

    /// <summary>A program tends to compare one kind of struct many times over.</summary>
    private static FieldTable s_latest;

    private FieldTable(nint type)
    {
        if (Type.Of(type).Has(TypeTraits.InlineArray))
            throw new NotSupportedException(
                "Calling built-in Equals() or GetHashCode() on type marked as InlineArray is invalid.");
        var fields = new List<Field>();
        for (int i = 0; Types.FieldType(type, i) != 0; i++)
            fields.Add(new Field(Types.FieldType(type, i), Types.FieldOffset(type, i)));
        _type = type;
        _fields = fields.ToArray();
    }

    public static FieldTable Of(nint type) =>
        s_latest is { } latest && latest._type == type
            ? latest
            : s_latest = Types.ObjectOf(type)._fieldTable ??= new FieldTable(type);

    public bool AreEqual(object left, object right)
    {
        foreach (Field field in _fields)
        {
            if (field.Size != 0 ? field.Bits(left) != field.Bits(right) : !Equals(field.Boxed(left), field.Boxed(right)))
                return false;
        }
        return true;
    }

    public int Hash(object box)
    {
        int hash = 0;
        foreach (Field field in _fields)
            hash = HashCode.Combine(hash, field.Size != 0 ? field.Bits(box).GetHashCode() : Equality.Hash(field.Boxed(box)));
        return hash;
    }

    private readonly struct Field(nint type, int offset)
    {
        /// <summary>The size of an integer, an enum, a char or a bool; otherwise zero.</summary>
        public readonly int Size =
            Type.GetTypeCode(Type.Of(type)) is >= TypeCode.Boolean and <= TypeCode.UInt64 ? Types.Size(type) : 0;

        public object Boxed(object box) => Heap.Box(type, ref In(box));

        public long Bits(object box) => Size switch
        {
            4 => Unsafe.As<byte, uint>(ref In(box)),
            8 => Unsafe.As<byte, long>(ref In(box)),
            2 => Unsafe.As<byte, ushort>(ref In(box)),
            _ => In(box)
        };

        private ref byte In(object box) => ref Unsafe.Add(ref Unsafe.As<RawData>(box).First, offset);
    }
}
