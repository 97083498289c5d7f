namespace System.Reflection;

public sealed class AmbiguousMatchException : SystemException
{
    public AmbiguousMatchException() : this(null) { }

    public AmbiguousMatchException(string message) : this(message, null) { }

    public AmbiguousMatchException(string message, Exception inner) : base(message ?? "Ambiguous match found.", inner) =>
        HResult = unchecked((int)0x8000211D);
}
