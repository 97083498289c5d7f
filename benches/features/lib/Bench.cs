/// <summary>Warms kernels up and times them. A kernel gives the same result each time, which shows that its work was done.</summary>
static class Bench
{
    // .NET optimises a method in two steps. Each takes 30 calls, and waits for 100 ms in which no new method starts.
    const int WarmingRounds = 4;
    const int WarmingCalls = 40;
    const double WarmingMilliseconds = 4;
    const int PauseMilliseconds = 130;

    const int TimedRounds = 20;
    const double SliceMilliseconds = 1;
    const double LongestSliceMilliseconds = 60;

    record Kernel(string Name, int Operations, Func<long> Body)
    {
        public double Nanoseconds = double.MaxValue;
        public long Result;
    }

    static readonly List<Kernel> s_kernels = [];

    /// <summary>A kernel that is timed as a whole.</summary>
    public static void Time(string name, Func<long> body) => s_kernels.Add(new Kernel(name, 1, body));

    /// <summary>A kernel that is timed for each of some inputs.</summary>
    public static void Each<T>(T[] inputs, string name, Func<T, long> operation) =>
        s_kernels.Add(new Kernel(name, inputs.Length, () =>
        {
            long total = 0;
            foreach (T input in inputs)
                total += operation(input);
            return total;
        }));

    public static long Flag(bool value) => value ? 1 : 0;

    /// <summary>Prints the name, least time and result of each kernel whose name holds the first argument.</summary>
    public static void Run(string[] args)
    {
        s_kernels.RemoveAll(kernel => args.Length > 0 && !kernel.Name.Contains(args[0]));
        for (int round = 0; round < WarmingRounds && s_kernels.Count > 0; round++)
        {
            foreach (Kernel kernel in s_kernels)
                RunSlice(kernel, WarmingMilliseconds, WarmingCalls);
            Thread.Sleep(round == 0 ? 2 * PauseMilliseconds : PauseMilliseconds);
        }
        for (int round = 0; round < TimedRounds; round++)
        {
            foreach (Kernel kernel in s_kernels)
                kernel.Nanoseconds = Math.Min(kernel.Nanoseconds, RunSlice(kernel, SliceMilliseconds, fewestCalls: 1));
        }
        foreach (Kernel kernel in s_kernels)
            Console.WriteLine(FormattableString.Invariant($"{kernel.Name}\t{kernel.Nanoseconds:F2}\t{kernel.Result}"));
    }

    /// <summary>Gives the nanoseconds of one operation. The batches grow, so that reading the clock costs nothing.</summary>
    static double RunSlice(Kernel kernel, double milliseconds, int fewestCalls)
    {
        var clock = System.Diagnostics.Stopwatch.StartNew();
        long calls = 0;
        double elapsed = 0;
        while (elapsed < milliseconds || calls < fewestCalls && elapsed < LongestSliceMilliseconds)
        {
            long batch = 1 + calls / 4;
            for (long call = 0; call < batch; call++)
                kernel.Result = kernel.Body();
            calls += batch;
            elapsed = clock.Elapsed.TotalMilliseconds;
        }
        return elapsed * 1e6 / (calls * kernel.Operations);
    }
}
