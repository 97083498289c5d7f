using Minics;

namespace System.Text.RegularExpressions;

public class RegexMatchTimeoutException : TimeoutException, ISerializableOnDotNet
{
    private const string DefaultMessage =
        "The Regex engine has timed out while trying to match a pattern to an input string. This can occur for many "
        + "reasons, including very large inputs or excessive backtracking caused by nested quantifiers, "
        + "back-references and other factors.";

    public RegexMatchTimeoutException() : base(DefaultMessage) { }
    public RegexMatchTimeoutException(string message) : base(message ?? DefaultMessage) { }
    public RegexMatchTimeoutException(string message, Exception inner) : base(message ?? DefaultMessage, inner) { }

    public RegexMatchTimeoutException(string regexInput, string regexPattern, TimeSpan matchTimeout) : this()
    {
        Input = regexInput;
        Pattern = regexPattern;
        MatchTimeout = matchTimeout;
    }

    public string Input { get; } = "";
    public string Pattern { get; } = "";
    public TimeSpan MatchTimeout { get; } = new TimeSpan(-1);
}
