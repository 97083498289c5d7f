using System.Runtime.CompilerServices;
using Minics;

namespace System.Diagnostics;

/// <summary>A failed assertion ends the process. Nothing is buffered, so there is never anything to flush.</summary>
public static partial class Debug
{
    public static bool AutoFlush
    {
        get => true;
        set { }
    }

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

    [Conditional("DEBUG")]
    [OverloadResolutionPriority(-1)]
    public static void Assert(bool condition)
    {
        if (!condition)
            DebugOutput.Fail(null, null);
    }

    [Conditional("DEBUG")]
    public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null)
    {
        if (!condition)
            DebugOutput.Fail(message, null);
    }

    [Conditional("DEBUG")]
    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition)
            DebugOutput.Fail(message, detailMessage);
    }

    [Conditional("DEBUG")]
    public static void Assert(
        bool condition,
        [InterpolatedStringHandlerArgument("condition")] ref AssertInterpolatedStringHandler message)
    {
        if (!condition)
            DebugOutput.Fail(message.Text, null);
    }

    [Conditional("DEBUG")]
    public static void Assert(
        bool condition,
        [InterpolatedStringHandlerArgument("condition")] ref AssertInterpolatedStringHandler message,
        [InterpolatedStringHandlerArgument("condition")] ref AssertInterpolatedStringHandler detailMessage)
    {
        if (!condition)
            DebugOutput.Fail(message.Text, detailMessage.Text);
    }

    [Conditional("DEBUG")]
    public static void Fail(string message) => DebugOutput.Fail(message, null);

    [Conditional("DEBUG")]
    public static void Fail(string message, string detailMessage) => DebugOutput.Fail(message, detailMessage);

    [Conditional("DEBUG")]
    public static void Indent() => IndentLevel++;

    [Conditional("DEBUG")]
    public static void Unindent() => IndentLevel--;

    [Conditional("DEBUG")]
    public static void Flush() { }

    [Conditional("DEBUG")]
    public static void Close() { }

    [Conditional("DEBUG")]
    public static void Write(string message) => DebugOutput.Write(message);

    [Conditional("DEBUG")]
    public static void Write(string message, string category) => DebugOutput.Write(message, category);

    [Conditional("DEBUG")]
    public static void Write(object value) => DebugOutput.Write(value?.ToString());

    [Conditional("DEBUG")]
    public static void Write(object value, string category) => DebugOutput.Write(value?.ToString(), category);

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, string message)
    {
        if (condition)
            DebugOutput.Write(message);
    }

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, string message, string category)
    {
        if (condition)
            DebugOutput.Write(message, category);
    }

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, object value)
    {
        if (condition)
            DebugOutput.Write(value?.ToString());
    }

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, object value, string category)
    {
        if (condition)
            DebugOutput.Write(value?.ToString(), category);
    }

    [Conditional("DEBUG")]
    public static void WriteIf(
        bool condition,
        [InterpolatedStringHandlerArgument("condition")] ref WriteIfInterpolatedStringHandler message)
    {
        if (condition)
            DebugOutput.Write(message.Text);
    }

    [Conditional("DEBUG")]
    public static void WriteIf(
        bool condition,
        [InterpolatedStringHandlerArgument("condition")] ref WriteIfInterpolatedStringHandler message,
        string category)
    {
        if (condition)
            DebugOutput.Write(message.Text, category);
    }

    [Conditional("DEBUG")]
    public static void WriteLine(string message) => DebugOutput.WriteLine(message);

    [Conditional("DEBUG")]
    public static void WriteLine(string message, string category) => DebugOutput.WriteLine(message, category);

    [Conditional("DEBUG")]
    public static void WriteLine(object value) => DebugOutput.WriteLine(value?.ToString());

    [Conditional("DEBUG")]
    public static void WriteLine(object value, string category) => DebugOutput.WriteLine(value?.ToString(), category);

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string message)
    {
        if (condition)
            DebugOutput.WriteLine(message);
    }

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string message, string category)
    {
        if (condition)
            DebugOutput.WriteLine(message, category);
    }

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, object value)
    {
        if (condition)
            DebugOutput.WriteLine(value?.ToString());
    }

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, object value, string category)
    {
        if (condition)
            DebugOutput.WriteLine(value?.ToString(), category);
    }

    [Conditional("DEBUG")]
    public static void WriteLineIf(
        bool condition,
        [InterpolatedStringHandlerArgument("condition")] ref WriteIfInterpolatedStringHandler message)
    {
        if (condition)
            DebugOutput.WriteLine(message.Text);
    }

    [Conditional("DEBUG")]
    public static void WriteLineIf(
        bool condition,
        [InterpolatedStringHandlerArgument("condition")] ref WriteIfInterpolatedStringHandler message,
        string category)
    {
        if (condition)
            DebugOutput.WriteLine(message.Text, category);
    }

    [Conditional("DEBUG")]
    public static void WriteLine(string format, params object[] args) =>
        DebugOutput.WriteLine(string.Format(format, args));

    [Conditional("DEBUG")]
    public static void Print(string message) => DebugOutput.WriteLine(message);

    [Conditional("DEBUG")]
    public static void Print(string format, params object[] args) => DebugOutput.WriteLine(string.Format(format, args));
}
