using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The system's time zone files. An open zone is known by a number that is not negative.</summary>
internal static class Zones
{
    public const int NotFound = -1;
    public const int NotAZone = -2;

    public static string Folder => Environment.GetEnvironmentVariable("TZDIR") ?? "/usr/share/zoneinfo";

    /// <summary>What `TZ` names, as a path or as a name in the database. Without it, the machine's own zone.</summary>
    public static string LocalName => Environment.GetEnvironmentVariable("TZ") switch
    {
        null => "/etc/localtime",
        [':', ..] and var name => name.Substring(1),
        var name => name
    };

    /// <summary>Null if the local zone is not one of the database's.</summary>
    public static string LocalId => LocalName is ['/', ..] ? NameOf(LocalName, Folder) : LocalName;

    public static int Open(string name) => OpenFile(name is ['/', ..] ? name : Folder + "/" + name);

    /// <summary>
    /// Gives the offset at a moment, and the transitions on either side. All are in seconds, since 1970.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Period(int zone, long second, out long start, out long end, out bool isSummer);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int OpenFile(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string NameOf(string file, string folder);
}
