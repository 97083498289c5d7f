using System;
using System.Diagnostics;

namespace Minics;

/// <summary>
/// Where <see cref="Debug"/> and <see cref="Trace"/> write. No debugger is ever attached, so a message is seen only
/// when DOTNET_DebugWriteToStdErr is 1.
/// </summary>
internal static class DebugOutput
{
    private static readonly bool s_isShown = Environment.GetEnvironmentVariable("DOTNET_DebugWriteToStdErr") == "1";
    private static object s_gate;
    private static bool s_isInLine;

    [ThreadStatic]
    public static int IndentLevel;

    public static int IndentSize = 4;

    public static void Write(string message, string category = null)
    {
        string text = category == null ? message : category + ": " + message;
        if (!s_isShown || text == null)
            return;
        lock (Once.Gate(ref s_gate))
        {
            string indent = s_isInLine ? "" : new string(' ', IndentLevel * IndentSize);
            Terminal.Write(Terminal.Error, indent + text, false);
            s_isInLine = !text.EndsWith('\n');
        }
    }

    public static void WriteLine(string message, string category = null) => Write(message + "\n", category);

    public static void Fail(string message, string detailMessage)
    {
        string report = "Assertion failed.\n";
        if (!string.IsNullOrEmpty(message))
            report += message + "\n";
        if (!string.IsNullOrEmpty(detailMessage))
            report += detailMessage + "\n";
        Environment.FailFast(report + Execution.DescribeTrace(Execution.CaptureTrace()));
    }
}
