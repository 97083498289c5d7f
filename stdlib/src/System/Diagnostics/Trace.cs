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

    [Conditional("TRACE")]
    public static void Fail(string message, string detailMessage) => Stop(message + "\n" + detailMessage);

    [Conditional("TRACE")]
    public static void Flush() { }

    [Conditional("TRACE")]
    public static void TraceError(string message) { }

    [Conditional("TRACE")]
    public static void TraceError(string format, params object[] args) { }

    [Conditional("TRACE")]
    public static void TraceInformation(string message) { }

    [Conditional("TRACE")]
    public static void TraceInformation(string format, params object[] args) { }

    [Conditional("TRACE")]
    public static void TraceWarning(string message) { }

    [Conditional("TRACE")]
    public static void TraceWarning(string format, params object[] args) { }

    [Conditional("TRACE")]
    public static void Write(object value, string category) { }

    [Conditional("TRACE")]
    public static void Write(string message, string category) { }

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, object value) { }

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, string message) { }

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, object value, string category) { }

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, string message, string category) { }

    [Conditional("TRACE")]
    public static void WriteLine(object value, string category) { }

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, object value) { }

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, object value, string category) { }

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, string message, string category) { }

    private static void Stop(string message) =>
        Environment.FailFast("Assertion failed.\n" + message + "\n" + Environment.StackTrace);
}
