using Minics;

namespace System;

public abstract class ValueType
{
    public override bool Equals(object obj) =>
        obj != null && Intrinsics.TypeOf(obj) == Intrinsics.TypeOf(this)
        && FieldTable.Of(Intrinsics.TypeOf(this)).AreEqual(this, obj);

    public override int GetHashCode() => FieldTable.Of(Intrinsics.TypeOf(this)).Hash(this);

    public override string ToString() => GetType().ToString();
}
