// Threads share standard input by lines, and no line of output is split, however it is written.
const int Threads = 4;
int count = 0, sum = 0;
Together(Threads, _ =>
{
    while (Console.ReadLine() is { } line)
    {
        Interlocked.Increment(ref count);
        Interlocked.Add(ref sum, int.Parse(line));
    }
});
Console.WriteLine($"{count} lines, sum {sum}");

Together(Threads, id =>
{
    for (int round = 0; round < 25; round++)
    {
        if (id == 0)
            Console.WriteLine("12345");
        else if (id == 1)
            Console.Out.WriteLine(12345);
        else if (id == 2)
            Console.Out.WriteLine("12345".ToCharArray());
        else
            Console.WriteLine("{0}{1}", 12, 345);
    }
});

// Holding the writer's lock keeps other threads' lines out.
Together(Threads, id =>
{
    for (int round = 0; round < 10; round++)
    {
        if (id % 2 == 0)
        {
            Console.WriteLine("left right");
            continue;
        }
        lock (Console.Out)
        {
            Console.Write("left ");
            Thread.Yield();
            Console.WriteLine("right");
        }
    }
});

static void Together(int count, Action<int> work)
{
    using var start = new Barrier(count);
    var threads = Enumerable.Range(0, count).Select(id => new Thread(() =>
    {
        start.SignalAndWait();
        work(id);
    })).ToList();
    threads.ForEach(thread => thread.Start());
    threads.ForEach(thread => thread.Join());
}
