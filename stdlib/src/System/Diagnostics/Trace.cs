using System.Runtime.CompilerServices;
using Minics;

namespace System.Diagnostics;

/// <summary>Messages go to a debugger, and none is ever attached. A failed assertion ends the process.</summary>
public sealed class Trace
{
    private Trace() { }

    [Conditional("TRACE")]
    [OverloadResolutionPriority(-1)]
    public static void Assert(bool condition)
    {
        if (!condition)
            Stop(null);
    }

    [Conditional("TRACE")]
    public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null)
    {
        if (!condition)
            Stop(message);
    }

    [Conditional("TRACE")]
    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition)
            Stop(message + "\n" + detailMessage);
    }

    [Conditional("TRACE")]
    public static void Fail(string message) => Stop(message);

    [Conditional("TRACE")]
    public static void Write(string message) { }

    [Conditional("TRACE")]
    public static void Write(object value) { }

    [Conditional("TRACE")]
    public static void WriteLine(string message) { }

    [Conditional("TRACE")]
    public static void WriteLine(object value) { }

    [Conditional("TRACE")]
    public static void WriteLine(string message, string category) { }

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, string message) { }

    [Conditional("TRACE")]
    public static void Indent() { }

    [Conditional("TRACE")]
    public static void Unindent() { }

    private static void Stop(string message) =>
        Environment.FailFast("Assertion failed.\n" + message + "\n" + Environment.StackTrace);
}
