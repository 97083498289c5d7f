namespace Minics;

/// <summary>The numbers that code points stand for. Each method gives -1 for one that stands for none.</summary>
internal static class Numerals
{
    private const int RunSize = 4;

    private static readonly double[] s_runs = FactTables.NumeralRuns();

    public static double Value(int code) => Run(code) is >= 0 and var at ? s_runs[at + 2] + (code - s_runs[at]) : -1;

    public static int Digit(int code) => Run(code) is >= 0 and var at && s_runs[at + 3] != 0 ? (int)Value(code) : -1;

    private static int Run(int code)
    {
        for (int at = 0; at < s_runs.Length && s_runs[at] <= code; at += RunSize)
        {
            if (code < s_runs[at] + s_runs[at + 1])
                return at;
        }
        return -1;
    }
}
