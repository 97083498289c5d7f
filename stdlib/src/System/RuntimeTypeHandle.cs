namespace System;

/// <summary>What `ldtoken` gives for a type.</summary>
public struct RuntimeTypeHandle
{
    internal nint _handle;

    public nint Value => _handle;
}
