using Minics;

namespace System;

/// <summary>What `ldtoken` gives for a field with initial data: its address, which never moves, and its size in bytes.</summary>
public struct RuntimeFieldHandle : IEquatable<RuntimeFieldHandle>, ISerializableOnDotNet
{
    internal nint _data;
    internal int _size;

    public bool Equals(RuntimeFieldHandle handle) => _data == handle._data;

    public override bool Equals(object obj) => obj is RuntimeFieldHandle other && Equals(other);

    public override int GetHashCode() => _data.GetHashCode();
}
