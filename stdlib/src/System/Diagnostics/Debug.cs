using System.Runtime.CompilerServices;
using Minics;

namespace System.Diagnostics;

/// <summary>Messages go to a debugger, and none is ever attached. A failed assertion ends the process.</summary>
public static class Debug
{
    [Conditional("DEBUG")]
    [OverloadResolutionPriority(-1)]
    public static void Assert(bool condition)
    {
        if (!condition)
            Stop(null);
    }

    [Conditional("DEBUG")]
    public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null)
    {
        if (!condition)
            Stop(message);
    }

    [Conditional("DEBUG")]
    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition)
            Stop(message + "\n" + detailMessage);
    }

    [Conditional("DEBUG")]
    public static void Fail(string message) => Stop(message);

    [Conditional("DEBUG")]
    public static void Write(string message) { }

    [Conditional("DEBUG")]
    public static void Write(object value) { }

    [Conditional("DEBUG")]
    public static void WriteLine(string message) { }

    [Conditional("DEBUG")]
    public static void WriteLine(object value) { }

    [Conditional("DEBUG")]
    public static void WriteLine(string message, string category) { }

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string message) { }

    [Conditional("DEBUG")]
    public static void Indent() { }

    [Conditional("DEBUG")]
    public static void Unindent() { }

    [Conditional("DEBUG")]
    public static void Fail(string message, string detailMessage) => Stop(message + "\n" + detailMessage);

    [Conditional("DEBUG")]
    public static void Flush() { }

    [Conditional("DEBUG")]
    public static void Write(object value, string category) { }

    [Conditional("DEBUG")]
    public static void Write(string message, string category) { }

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, object value) { }

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, string message) { }

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, object value, string category) { }

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, string message, string category) { }

    [Conditional("DEBUG")]
    public static void WriteLine(object value, string category) { }

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, object value) { }

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, object value, string category) { }

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string message, string category) { }

    [Conditional("DEBUG")]
    public static void WriteLine(string format, params object[] args) { }

    [Conditional("DEBUG")]
    public static void Print(string message) { }

    [Conditional("DEBUG")]
    public static void Print(string format, params object[] args) { }

    private static void Stop(string message) =>
        Environment.FailFast("Assertion failed.\n" + message + "\n" + Environment.StackTrace);
}
