namespace System;

public class MissingFieldException : MissingMemberException
{
    private const string DefaultMessage = "Attempted to access a non-existing field.";

    public MissingFieldException() : base(DefaultMessage) { }

    public MissingFieldException(string message) : base(message ?? DefaultMessage) { }

    public MissingFieldException(string message, Exception inner) : base(message ?? DefaultMessage, inner) { }
}
