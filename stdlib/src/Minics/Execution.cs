using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for the running program.</summary>
internal static class Execution
{
    /// <summary>An argument of the program, or null past the last. Index 0 is the program's path.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Argument(int index);

    /// <summary>Flushes output, prints any statistics and ends the process.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Exit(int code);

    /// <summary>Reports an exception as unhandled and ends the process.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Crash(Exception exception);

    /// <summary>The "   at ..." lines of an exception's `_trace`, with no final newline.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string DescribeTrace(object trace, bool hasPositions = true);

    /// <summary>The type whose method is on a line of DescribeTrace, or zero past the last line.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint TraceOwner(object trace, int line);

    /// <summary>The caller's stack, in the form of an exception's `_trace`.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern object CaptureTrace();

    /// <summary>Whether at least 128 KB of stack is left.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool HasStackRoom();

    /// <summary>Whether the last lookup of a method failed for something that minics lacks.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsLoadErrorOurs();

    /// <summary>Why the last lookup of a method failed.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string TakeLoadError();
}
