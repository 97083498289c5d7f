namespace System.IO;

public class DirectoryNotFoundException : IOException
{
    private const string DefaultMessage = "Attempted to access a path that is not on the disk.";

    public DirectoryNotFoundException() : base(DefaultMessage) { }

    public DirectoryNotFoundException(string message) : base(message ?? DefaultMessage) { }

    public DirectoryNotFoundException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }
}
