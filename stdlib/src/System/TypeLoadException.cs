namespace System;

public class TypeLoadException : SystemException
{
    private const string DefaultMessage = "Failure has occurred while loading a type.";

    public TypeLoadException() : base(DefaultMessage) { }

    public TypeLoadException(string message) : base(message ?? DefaultMessage) { }

    public TypeLoadException(string message, Exception inner) : base(message ?? DefaultMessage, inner) { }
}
