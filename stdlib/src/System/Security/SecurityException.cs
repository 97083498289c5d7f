namespace System.Security;

public class SecurityException : SystemException
{
    private const string DefaultMessage = "Security error.";

    public SecurityException() : base(DefaultMessage) { }

    public SecurityException(string message) : base(message ?? DefaultMessage) { }

    public SecurityException(string message, Exception inner) : base(message ?? DefaultMessage, inner) { }
}
