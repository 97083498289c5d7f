namespace Minics;

/// <summary>Counts the threads, other than the main one, that keep the process alive.</summary>
internal static class ForegroundThreads
{
    private static int s_count;

    public static void Add(int change)
    {
        if (Atomics.Add(ref s_count, change) + change == 0)
            Threads.Wake(ref s_count, 1);
    }

    public static void AwaitNone()
    {
        while (Atomics.Read(in s_count) is not 0 and var count)
            Threads.Sleep(ref s_count, count, Threads.NoLimit);
    }
}
