// Tasks go to the scheduler that they are given, which may run them inline, give them back or fail.
class Manual : TaskScheduler
{
    public readonly List<Task> Queued = [];
    public bool Inlines, Fails;

    public void Drain()
    {
        while (Queued.Count > 0)
        {
            Task next = Queued[0];
            Queued.RemoveAt(0);
            TryExecuteTask(next);
        }
    }

    public bool Steal(Task task) => TryExecuteTask(task);

    protected override void QueueTask(Task task) => Queued.Add(Fails ? throw new IOException("full") : task);
    protected override bool TryDequeue(Task task) => Queued.Remove(task);
    protected override bool TryExecuteTaskInline(Task task, bool queued) => Inlines && TryExecuteTask(task);
    protected override IEnumerable<Task> GetScheduledTasks() => Queued;
}

class Program
{
    static void Show(string label, Func<object> use)
    {
        try { Console.WriteLine($"{label}: {use()}"); }
        catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name} {e.Message}"); }
    }

    static void Main()
    {
        var manual = new Manual();
        var factory = new TaskFactory(manual);
        Task<bool> seen = factory.StartNew(() => TaskScheduler.Current == manual);
        Task<bool> hidden = factory.StartNew(() => TaskScheduler.Current == manual, TaskCreationOptions.HideScheduler);
        Console.WriteLine($"{seen.Status} {manual.Queued.Count}");
        Show("another scheduler", () => new Manual().Steal(seen));
        manual.Drain();
        Console.WriteLine($"{seen.Result} {hidden.Result} again {manual.Steal(seen)}");

        using var source = new CancellationTokenSource();
        var dequeued = new Task(() => Console.WriteLine("never"), source.Token);
        dequeued.Start(manual);
        Task skipped = factory.StartNew(() => Console.WriteLine("never"), source.Token);
        source.Cancel();
        Console.WriteLine($"{dequeued.Status} {skipped.Status} {manual.Queued.Count}");
        manual.Drain();
        Console.WriteLine(skipped.Status);

        Task<string> resumed = factory.StartNew(async () =>
        {
            await Task.Yield();
            return $"{TaskScheduler.Current == manual}";
        }).Unwrap();
        manual.Drain();
        Console.WriteLine(resumed.Result);

        manual.Inlines = true;
        Console.WriteLine($"a wait runs it: {factory.StartNew(() => Environment.CurrentManagedThreadId).Result}");
        Task inline = Task.CompletedTask.ContinueWith(_ => { }, default, TaskContinuationOptions.ExecuteSynchronously, manual);
        Console.WriteLine(inline.Status);

        manual.Fails = true;
        Show("start", () => factory.StartNew(() => 1));
        Task lost = Task.CompletedTask.ContinueWith(_ => { }, manual);
        Console.WriteLine($"{lost.Status} {lost.Exception.InnerException.InnerException.Message}");
        Show("twice", () => { seen.Start(); return 0; });
        Show("continuation", () => { new TaskCompletionSource().Task.ContinueWith(_ => { }).Start(); return 0; });
        Show("promise", () => { new TaskCompletionSource().Task.Start(); return 0; });
        Show("no context", TaskScheduler.FromCurrentSynchronizationContext);

        var pair = new ConcurrentExclusiveSchedulerPair(TaskScheduler.Default, 3);
        int readers = 0, writers = 0, clashes = 0;
        Task[] tasks = [.. Enumerable.Range(0, 400).Select(n => Task.Factory.StartNew(() =>
        {
            ref int mine = ref n % 5 == 0 ? ref writers : ref readers;
            Interlocked.Increment(ref mine);
            if (n % 5 == 0 ? Volatile.Read(ref readers) + Volatile.Read(ref writers) > 1 : Volatile.Read(ref writers) > 0)
                Interlocked.Increment(ref clashes);
            Interlocked.Decrement(ref mine);
        }, default, default, n % 5 == 0 ? pair.ExclusiveScheduler : pair.ConcurrentScheduler))];
        pair.Complete();
        pair.Completion.Wait();
        Console.WriteLine($"{tasks.All(task => task.IsCompleted)} {clashes} {pair.ConcurrentScheduler.MaximumConcurrencyLevel}");
        Show("completed pair", () => new TaskFactory(pair.ExclusiveScheduler).StartNew(() => 1));
    }
}
