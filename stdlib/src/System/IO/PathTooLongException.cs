namespace System.IO;

public class PathTooLongException : IOException
{
    private const string DefaultMessage =
        "The specified file name or path is too long, or a component of the specified path is too long.";

    public PathTooLongException() : base(DefaultMessage) { }

    public PathTooLongException(string message) : base(message ?? DefaultMessage) { }

    public PathTooLongException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }
}
