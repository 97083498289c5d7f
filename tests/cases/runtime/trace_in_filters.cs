// A filter sees the trace as far as its own frame.
using System.Runtime.CompilerServices;

try
{
    Middle();
}
catch (Exception e) when (Show("outer filter", e, true))
{
    Show("handler", e, true);
}

static bool Show(string where, Exception e, bool verdict)
{
    Console.WriteLine($"{where}: {e.StackTrace?.Split('\n').Length}");
    return verdict;
}

[MethodImpl(MethodImplOptions.NoInlining)]
static void Middle()
{
    try
    {
        Fail();
    }
    catch (Exception e) when (Show("first filter", e, false)) { }
    catch (Exception e) when (Show("second filter", e, false)) { }
}

[MethodImpl(MethodImplOptions.NoInlining)]
static void Fail() => throw new InvalidOperationException();
