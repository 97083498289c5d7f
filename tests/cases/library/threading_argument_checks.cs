// Threads, locks and tasks refuse bad arguments, and use after disposal, before they do any work.
var canceled = new CancellationToken(true);

Show("disposed semaphore", () => Disposed(new SemaphoreSlim(1)).Wait());
Show("disposed event", () => Disposed(new ManualResetEvent(true)).WaitOne());
Show("disposed countdown", () => Disposed(new CountdownEvent(1)).Signal());
Show("disposed barrier", () => Disposed(new Barrier(1)).SignalAndWait());
Show("disposed local", () => _ = Disposed(new ThreadLocal<int>()).Value);
Show("untracked values", () => _ = new ThreadLocal<int>().Values);
Show("cancelled wait for a set event", () => new ManualResetEventSlim(true).Wait(canceled));
Show("no handles", () => WaitHandle.WaitAny([]));
Show("no body", () => Parallel.For(0, 0, (Action<int>)null!));
Show("no threads", () => _ = new ParallelOptions { MaxDegreeOfParallelism = 0 });
Show("no parallelism", () => args.AsParallel().WithDegreeOfParallelism(0));
Show("no scheduler", () => Task.CompletedTask.ContinueWith(_ => { }, (TaskScheduler)null!));
Show("never continued", () => Task.CompletedTask.ContinueWith(_ => { }, (TaskContinuationOptions)0x70000));
Show("options of a promise", () => _ = new TaskCompletionSource(TaskCreationOptions.LongRunning));
Show("timeout", () => SpinWait.SpinUntil(() => false, -2));

Console.WriteLine(Task.CompletedTask.ContinueWith((_, _) => { }, "state").AsyncState);

static T Disposed<T>(T resource) where T : IDisposable
{
    resource.Dispose();
    return resource;
}

static void Show(string label, Action action)
{
    try
    {
        action();
        Console.WriteLine($"{label}: accepted");
    }
    catch (Exception failure)
    {
        Console.WriteLine($"{label}: {failure.GetType().Name} {(failure as ArgumentException)?.ParamName}");
    }
}
