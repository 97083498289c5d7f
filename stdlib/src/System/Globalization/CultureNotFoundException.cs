namespace System.Globalization;

public class CultureNotFoundException : ArgumentException
{
    public CultureNotFoundException(string paramName, string message) : base(message, paramName) { }

    public CultureNotFoundException() : base("Culture is not supported.") { }

    public CultureNotFoundException(string message) : base(message) { }
}
