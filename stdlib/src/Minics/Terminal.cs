using System;
using System.Runtime.CompilerServices;
using Minics.Tasks;

namespace Minics;

/// <summary>
/// Natives for the standard streams, which are numbered 0, 1 and 2. Output is buffered, and is flushed before any
/// read.
/// </summary>
internal static class Terminal
{
    public const int Input = 0;
    public const int Output = 1;
    public const int Error = 2;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Write(int stream, string text, bool endLine);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void WriteChars(int stream, ref char text, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void WriteBytes(int stream, ref byte bytes, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Flush();

    /// <summary>The next line, or null at the end of the input.</summary>
    public static string ReadLine()
    {
        if (Scheduler.IsShared)
            Scheduler.AwaitInput();
        return TakeLine();
    }

    /// <summary>The next UTF-16 unit, or -1 at the end of the input.</summary>
    public static int ReadChar(bool consume)
    {
        if (Scheduler.IsShared)
            Scheduler.AwaitInput();
        return TakeChar(consume);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ReadBytes(ref byte bytes, int length);

    /// <summary>Whether input arrives within the time.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool HasInput(int milliseconds);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsTerminal(int stream);

    /// <summary>Switches the terminal between reading keys, unechoed, and reading lines.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ReadKeys(bool keys);

    /// <summary>Rows in the upper half and columns in the lower, or zero when there is no terminal.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Size();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string TakeLine();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int TakeChar(bool consume);
}
