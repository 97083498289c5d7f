using System.Runtime.CompilerServices;
using Minics;

namespace System;

public class Object
{
    public Object() { }

    ~Object() { }

    public static bool ReferenceEquals(object objA, object objB) => objA == objB;

    public static bool Equals(object objA, object objB) => objA == objB || (objA != null && objB != null && objA.Equals(objB));

    public virtual string ToString() => GetType().ToString();

    public virtual bool Equals(object obj) => this == obj;

    public virtual int GetHashCode() => Heap.IdentityHash(this);

    public Type GetType() => Types.ObjectOf(Intrinsics.TypeOf(this));

    protected internal object MemberwiseClone() => Throw.IfOutOfMemory(Heap.Clone(this));
}
