namespace System.Text.RegularExpressions;

public sealed class RegexParseException : ArgumentException
{
    internal RegexParseException(string message, int offset) : base(message) => Offset = offset;

    public int Offset { get; }
}
