namespace System.Threading;

public static class Volatile
{
    public static bool Read(ref readonly bool location) => location;

    public static void Write(ref bool location, bool value) => location = value;

    public static int Read(ref readonly int location) => location;

    public static void Write(ref int location, int value) => location = value;

    public static long Read(ref readonly long location) => location;

    public static void Write(ref long location, long value) => location = value;

    public static double Read(ref readonly double location) => location;

    public static void Write(ref double location, double value) => location = value;

    public static T Read<T>(ref readonly T location) where T : class => location;

    public static void Write<T>(ref T location, T value) where T : class => location = value;
}
