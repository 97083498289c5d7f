using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>What the runtime calls around a program and its types.</summary>
internal static class Lifecycle
{
    internal static int ExitCode;

    /// <summary>How many static constructors are running.</summary>
    internal static int Initializing;

    /// <summary>Waits for each thread that has been started, the latest first.</summary>
    private static Stack<Action> s_foreground;

    /// <summary>Raises ProcessExit.</summary>
    internal static Action AtExit;

    /// <summary>The argument of a Main that takes one.</summary>
    public static string[] Arguments()
    {
        int count = 0;
        while ((object)Execution.Argument(count + 1) != null)
            count++;
        var arguments = new string[count];
        for (int i = 0; i < count; i++)
            arguments[i] = Execution.Argument(i + 1);
        return arguments;
    }

    /// <summary>Runs after Main returns, and gives the exit status of a Main that returns none.</summary>
    public static int Finish()
    {
        if (s_foreground != null)
            FinishForegroundWork();
        return RunExitHandlers();
    }

    public static void AddForegroundWork(Action wait) => (s_foreground ??= new Stack<Action>()).Push(wait);

    public static int RunExitHandlers()
    {
        while ((object)AtExit != null)
        {
            Action work = AtExit;
            AtExit = null;
            work();
        }
        return ExitCode;
    }

    /// <summary>The text that follows "Unhandled exception. ".</summary>
    public static string Describe(Exception exception) => exception.ToString();

    /// <summary>Runs a type's static constructor unless it has started already.</summary>
    public static void Initialize(nint type)
    {
        nint code = Types.BeginInitializer(type);
        if (code == 0)
            return;
        if (code != -1)
        {
            Initializing++;
            try
            {
                Intrinsics.Call(code);
                Initializing--;
                Types.EndInitializer(type, true);
                return;
            }
            catch (Exception cause)
            {
                Initializing--;
                RecordFailure(type, cause);
            }
        }
        throw Types.ObjectOf(type)._initializerFailure;
    }

    private static void FinishForegroundWork()
    {
        while (s_foreground.TryPop(out Action wait))
            wait();
    }

    private static void RecordFailure(nint type, Exception cause)
    {
        RuntimeType failed = Types.ObjectOf(type);
        failed._initializerFailure = new TypeInitializationException(
            failed.IsNested ? failed.Name : failed.DefinitionName, cause);
        Types.EndInitializer(type, false);
    }

    public static void Serve() => Tasks.Scheduler.Serve();

    public static void RunFinalizers() => GC.WaitForPendingFinalizers();
}
