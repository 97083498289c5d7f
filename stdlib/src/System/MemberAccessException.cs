namespace System;

public class MemberAccessException : SystemException
{
    private const string DefaultMessage = "Cannot access member.";

    public MemberAccessException() : base(DefaultMessage) { }

    public MemberAccessException(string message) : base(message ?? DefaultMessage) { }

    public MemberAccessException(string message, Exception inner) : base(message ?? DefaultMessage, inner) { }
}
