using Minics;

namespace System;

public struct RuntimeMethodHandle : IEquatable<RuntimeMethodHandle>, ISerializableOnDotNet
{
    internal nint _handle;

    public bool Equals(RuntimeMethodHandle handle) => _handle == handle._handle;

    public override bool Equals(object obj) => obj is RuntimeMethodHandle other && Equals(other);

    public override int GetHashCode() => _handle.GetHashCode();
}
