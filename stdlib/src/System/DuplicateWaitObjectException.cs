namespace System;

public class DuplicateWaitObjectException : ArgumentException
{
    private const string Usual = "Duplicate objects in argument.";
    private const int Code = unchecked((int)0x80131529);

    public DuplicateWaitObjectException() : this(null) { }

    public DuplicateWaitObjectException(string parameterName) : this(parameterName, Usual) { }

    public DuplicateWaitObjectException(string parameterName, string message) : base(message ?? Usual, parameterName) =>
        HResult = Code;

    public DuplicateWaitObjectException(string message, Exception innerException) : base(message ?? Usual, innerException) =>
        HResult = Code;
}
