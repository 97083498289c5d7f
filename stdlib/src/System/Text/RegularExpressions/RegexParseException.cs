namespace System.Text.RegularExpressions;

public sealed class RegexParseException : ArgumentException
{
    internal RegexParseException(string message, RegexParseError error, int offset) : base(message)
    {
        Error = error;
        Offset = offset;
    }

    public RegexParseError Error { get; }
    public int Offset { get; }
}
