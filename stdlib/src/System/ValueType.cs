using System.Runtime.CompilerServices;
using Minics;

namespace System;

public abstract class ValueType
{
    public override bool Equals(object obj)
    {
        nint type = Intrinsics.TypeOf(this);
        if (obj == null || Intrinsics.TypeOf(obj) != type)
            return false;
        for (int i = 0; Types.FieldType(type, i) != 0; i++)
        {
            if (!Equals(Field(this, type, i), Field(obj, type, i)))
                return false;
        }
        return true;
    }

    public override int GetHashCode()
    {
        nint type = Intrinsics.TypeOf(this);
        int hash = 0;
        for (int i = 0; Types.FieldType(type, i) != 0; i++)
            hash = HashCode.Combine(hash, Field(this, type, i));
        return hash;
    }

    public override string ToString() => GetType().ToString();

    private static object Field(object box, nint type, int index) =>
        Heap.Box(Types.FieldType(type, index), ref Unsafe.Add(ref Unsafe.As<RawData>(box).First, Types.FieldOffset(type, index)));
}
