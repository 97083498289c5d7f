namespace System;

/// <summary>What `ldtoken` gives for a field with initial data.</summary>
public struct RuntimeFieldHandle
{
    /// <summary>The address of the data, which never moves.</summary>
    internal nint _data;
}
