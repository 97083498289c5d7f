using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for clocks, chance and the process's environment.</summary>
internal static class Host
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long MonotonicNanoseconds();

    /// <summary>Ticks of 100 ns since 1970, in UTC.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long UnixTicks();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long RandomSeed();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ProcessorCount();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ProcessId();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Variable(string name);

    /// <summary>Each as `name=value`, followed by a NUL.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Variables();

    /// <summary>The user's home folder or name, from the system's accounts. Null if there is no such account.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Account(bool wantsHome);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsRoot();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string MachineName();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string KernelRelease();
}
