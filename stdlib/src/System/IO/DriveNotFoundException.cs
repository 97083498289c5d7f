namespace System.IO;

public class DriveNotFoundException : IOException
{
    private const string DefaultMessage =
        "Could not find the drive. The drive might not be ready or might not be mapped.";

    private const int ResultCode = unchecked((int)0x80070003);

    public DriveNotFoundException() : this(null, null) { }

    public DriveNotFoundException(string message) : this(message, null) { }

    public DriveNotFoundException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) =>
        HResult = ResultCode;
}
