using System.Collections.Generic;
using System.Text;
using System.Threading;
using Minics;

namespace System;

public static partial class Environment
{
    public static string NewLine => "\n";

    public static int ExitCode
    {
        get => Lifecycle.ExitCode;
        set => Lifecycle.ExitCode = value;
    }

    public static int CurrentManagedThreadId => Thread.CurrentId;

    public static int ProcessorCount => Host.ProcessorCount();

    public static int ProcessId => Host.ProcessId();

    public static bool Is64BitProcess => true;

    public static bool Is64BitOperatingSystem => true;

    public static int TickCount => (int)TickCount64;

    public static long TickCount64 => Host.MonotonicNanoseconds() / 1000000;

    public static string StackTrace => Execution.DescribeTrace(Execution.CaptureTrace());

    public static bool HasShutdownStarted => false;

    public static string CommandLine => string.Join(" ", Array.ConvertAll(GetCommandLineArgs(), Quoted));

    public static void Exit(int exitCode)
    {
        ExitCode = exitCode;
        Execution.Exit(Lifecycle.RunExitHandlers());
    }

    public static void FailFast(string message) => FailFast(message, null);

    public static void FailFast(string message, Exception exception)
    {
        Terminal.Write(Terminal.Error, "Process terminated.\n" + message, true);
        if (exception != null)
            Terminal.Write(Terminal.Error, exception.ToString(), true);
        Execution.Exit(134);
    }

    public static string[] GetCommandLineArgs()
    {
        var all = new List<string>(Lifecycle.Arguments());
        all.Insert(0, Execution.Argument(0));
        return all.ToArray();
    }

    /// <summary>As Windows would read it back: backslashes are doubled only before a quotation mark.</summary>
    private static string Quoted(string argument)
    {
        if (argument != "" && !Array.Exists(argument.ToCharArray(), c => c == '"' || char.IsWhiteSpace(c)))
            return argument;
        var quoted = new StringBuilder("\"");
        int backslashes = 0;
        foreach (char c in argument)
        {
            if (c == '"')
                quoted.Append('\\', backslashes + 1);
            backslashes = c == '\\' ? backslashes + 1 : 0;
            quoted.Append(c);
        }
        return quoted.Append('\\', backslashes).Append('"').ToString();
    }
}
