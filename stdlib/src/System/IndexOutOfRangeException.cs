namespace System;

public sealed class IndexOutOfRangeException : SystemException
{
    private const string DefaultMessage = "Index was outside the bounds of the array.";

    /// <summary>The faulting index and the length, for crash reports. The length is -1 when they are unknown.</summary>
    internal nint _index;

    internal int _length = -1;

    public IndexOutOfRangeException() : base(DefaultMessage) { }

    public IndexOutOfRangeException(string message) : base(message ?? DefaultMessage) { }

    public IndexOutOfRangeException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }
}
