namespace System;

public struct RuntimeMethodHandle
{
    internal nint _handle;
}
