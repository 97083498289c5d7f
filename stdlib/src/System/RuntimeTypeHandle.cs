using Minics;

namespace System;

/// <summary>What `ldtoken` gives for a type.</summary>
public struct RuntimeTypeHandle : IEquatable<RuntimeTypeHandle>, ISerializableOnDotNet
{
    internal nint _handle;

    public nint Value => _handle;

    public bool Equals(RuntimeTypeHandle handle) => _handle == handle._handle;

    public override bool Equals(object obj) => obj is RuntimeTypeHandle other && Equals(other);

    public override int GetHashCode() => _handle.GetHashCode();
}
