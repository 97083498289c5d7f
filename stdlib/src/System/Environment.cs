using System.Collections.Generic;
using System.Threading;
using Minics;

namespace System;

public static partial class Environment
{
    private static Dictionary<string, string> s_changedVariables;

    public static string NewLine => "\n";

    public static int ExitCode
    {
        get => Lifecycle.ExitCode;
        set => Lifecycle.ExitCode = value;
    }

    public static int CurrentManagedThreadId => Thread.CurrentThread.ManagedThreadId;

    public static int ProcessorCount => Host.ProcessorCount();

    public static int ProcessId => Host.ProcessId();

    public static bool Is64BitProcess => true;

    public static bool Is64BitOperatingSystem => true;

    public static int TickCount => (int)TickCount64;

    public static long TickCount64 => Host.MonotonicNanoseconds() / 1000000;

    public static string StackTrace => Execution.DescribeTrace(Execution.CaptureTrace());

    public static string UserName => GetEnvironmentVariable("USER") ?? "";

    public static string CommandLine => string.Join(" ", GetCommandLineArgs());

    public static void Exit(int exitCode)
    {
        ExitCode = exitCode;
        Execution.Exit(Lifecycle.RunExitHandlers());
    }

    public static void FailFast(string message)
    {
        Terminal.Write(Terminal.Error, "Process terminated. " + message, true);
        Execution.Exit(134);
    }

    public static string[] GetCommandLineArgs()
    {
        var all = new List<string>(Lifecycle.Arguments());
        all.Insert(0, Execution.Argument(0));
        return all.ToArray();
    }

    public static string GetEnvironmentVariable(string variable)
    {
        ArgumentNullException.ThrowIfNull(variable, nameof(variable));
        return s_changedVariables != null && s_changedVariables.TryGetValue(variable, out string value)
            ? value
            : Host.Variable(variable);
    }

    public static void SetEnvironmentVariable(string variable, string value) =>
        (s_changedVariables ?? (s_changedVariables = new Dictionary<string, string>()))[variable] = value;
}
