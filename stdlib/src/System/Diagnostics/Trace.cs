using System.Globalization;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Diagnostics;

/// <summary>A failed assertion ends the process. Nothing is buffered, so there is never anything to flush.</summary>
public sealed class Trace
{
    private Trace() { }

    public static bool AutoFlush { get; set; }

    public static int IndentLevel
    {
        get => DebugOutput.IndentLevel;
        set => DebugOutput.IndentLevel = Math.Max(value, 0);
    }

    public static int IndentSize
    {
        get => DebugOutput.IndentSize;
        set => DebugOutput.IndentSize = Math.Max(value, 0);
    }

    [Conditional("TRACE")]
    [OverloadResolutionPriority(-1)]
    public static void Assert(bool condition)
    {
        if (!condition)
            DebugOutput.Fail(null, null);
    }

    [Conditional("TRACE")]
    public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null)
    {
        if (!condition)
            DebugOutput.Fail(message, null);
    }

    [Conditional("TRACE")]
    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition)
            DebugOutput.Fail(message, detailMessage);
    }

    [Conditional("TRACE")]
    public static void Fail(string message) => DebugOutput.Fail(message, null);

    [Conditional("TRACE")]
    public static void Fail(string message, string detailMessage) => DebugOutput.Fail(message, detailMessage);

    [Conditional("TRACE")]
    public static void Indent() => IndentLevel++;

    [Conditional("TRACE")]
    public static void Unindent() => IndentLevel--;

    [Conditional("TRACE")]
    public static void Flush() { }

    [Conditional("TRACE")]
    public static void Close() { }

    [Conditional("TRACE")]
    public static void Write(string message) => DebugOutput.Write(message);

    [Conditional("TRACE")]
    public static void Write(string message, string category) => DebugOutput.Write(message, category);

    [Conditional("TRACE")]
    public static void Write(object value) => DebugOutput.Write(value?.ToString());

    [Conditional("TRACE")]
    public static void Write(object value, string category) => DebugOutput.Write(value?.ToString(), category);

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, string message)
    {
        if (condition)
            DebugOutput.Write(message);
    }

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, string message, string category)
    {
        if (condition)
            DebugOutput.Write(message, category);
    }

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, object value)
    {
        if (condition)
            DebugOutput.Write(value?.ToString());
    }

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, object value, string category)
    {
        if (condition)
            DebugOutput.Write(value?.ToString(), category);
    }

    [Conditional("TRACE")]
    public static void WriteLine(string message) => DebugOutput.WriteLine(message);

    [Conditional("TRACE")]
    public static void WriteLine(string message, string category) => DebugOutput.WriteLine(message, category);

    [Conditional("TRACE")]
    public static void WriteLine(object value) => DebugOutput.WriteLine(value?.ToString());

    [Conditional("TRACE")]
    public static void WriteLine(object value, string category) => DebugOutput.WriteLine(value?.ToString(), category);

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, string message)
    {
        if (condition)
            DebugOutput.WriteLine(message);
    }

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, string message, string category)
    {
        if (condition)
            DebugOutput.WriteLine(message, category);
    }

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, object value)
    {
        if (condition)
            DebugOutput.WriteLine(value?.ToString());
    }

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, object value, string category)
    {
        if (condition)
            DebugOutput.WriteLine(value?.ToString(), category);
    }

    [Conditional("TRACE")]
    public static void TraceError(string message) => Event("Error", message, null);

    [Conditional("TRACE")]
    public static void TraceError(string format, params object[] args) => Event("Error", format, args);

    [Conditional("TRACE")]
    public static void TraceWarning(string message) => Event("Warning", message, null);

    [Conditional("TRACE")]
    public static void TraceWarning(string format, params object[] args) => Event("Warning", format, args);

    [Conditional("TRACE")]
    public static void TraceInformation(string message) => Event("Information", message, null);

    [Conditional("TRACE")]
    public static void TraceInformation(string format, params object[] args) => Event("Information", format, args);

    private static void Event(string kind, string format, object[] args)
    {
        string message = args == null ? format : string.Format(CultureInfo.InvariantCulture, format, args);
        DebugOutput.WriteLine(kind + ": 0 : " + message);
    }
}
