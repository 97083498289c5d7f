namespace System.Reflection;

public sealed class TargetInvocationException : ApplicationException
{
    public TargetInvocationException(Exception inner)
        : base("Exception has been thrown by the target of an invocation.", inner) { }
}
