namespace System;

/// <summary>What `ldtoken` gives for a field with initial data: its address, which never moves, and its size in bytes.</summary>
public struct RuntimeFieldHandle
{
    internal nint _data;
    internal int _size;
}
