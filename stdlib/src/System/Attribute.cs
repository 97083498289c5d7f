using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

public abstract class Attribute
{
    protected Attribute() { }

    /// <summary>Compares every field, and the elements of those that are arrays.</summary>
    public override bool Equals(object obj) =>
        obj != null && obj.GetType() == GetType()
        && StructuralComparisons.StructuralEqualityComparer.Equals(Fields(), ((Attribute)obj).Fields());

    public override int GetHashCode() => StructuralComparisons.StructuralEqualityComparer.GetHashCode(Fields());

    private object[] Fields()
    {
        var values = new List<object>();
        for (nint type = Intrinsics.TypeOf(this); type != 0; type = Types.Base(type))
        {
            for (int i = 0; Types.FieldType(type, i) != 0; i++)
            {
                // A class's offsets count its header, which lies before the first byte of data.
                ref byte field = ref Unsafe.Add(ref Unsafe.As<RawData>(this).First, Types.FieldOffset(type, i) - nint.Size);
                values.Add(Heap.Box(Types.FieldType(type, i), ref field));
            }
        }
        return values.ToArray();
    }
}
