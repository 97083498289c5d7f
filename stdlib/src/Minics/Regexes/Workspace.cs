using System;

namespace Minics.Regexes;

/// <summary>
/// The memory that a thread's searches work in. A search runs none of the program's code, so no two use it at once.
/// </summary>
internal sealed class Workspace
{
    /// <summary>An array of more items than this is let go of, rather than kept for later searches.</summary>
    public const int LargestKept = 1 << 18;

    [ThreadStatic]
    private static Workspace t_current;

    public readonly CaptureLog Captures = new CaptureLog();

    /// <summary>Where compiled code keeps the choices of its loops.</summary>
    public int[] Stack = new int[64];

    public static Workspace Current => t_current ??= new Workspace();

    public Interpreter Interpreter => field ??= new Interpreter(Captures);

    public static T[] Doubled<T>(T[] items, int count) => items.Length <= Array.MaxLength / 2
        ? Blocks.Resized(items, count, 2 * items.Length)
        : throw new OutOfMemoryException();

    public int[] GrowStack(int[] stack)
    {
        int[] larger = Doubled(stack, stack.Length);
        if (larger.Length <= LargestKept)
            Stack = larger;
        return larger;
    }
}
