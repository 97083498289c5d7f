namespace System;

public class MissingMemberException : MemberAccessException
{
    private const string DefaultMessage = "Attempted to access a missing member.";

    public MissingMemberException() : base(DefaultMessage) { }

    public MissingMemberException(string message) : base(message ?? DefaultMessage) { }

    public MissingMemberException(string message, Exception inner) : base(message ?? DefaultMessage, inner) { }
}
