// Work that waits for other work makes progress, whichever way it waits.
int count = Environment.ProcessorCount + 2;

var gate = new TaskCompletionSource();
Task[] waiting = [.. Enumerable.Range(0, count).Select(_ => Task.Run(() => gate.Task.Wait()))];
await Task.Run(gate.SetResult);
Task.WaitAll(waiting);
Console.WriteLine("blocked on a task");

using var arrived = new CountdownEvent(count);
await Task.WhenAll(Enumerable.Range(0, count).Select(_ => Task.Run(() => { arrived.Signal(); arrived.Wait(); })));
Console.WriteLine("blocked on an event");

using var barrier = new Barrier(count, b => Console.WriteLine($"phase {b.CurrentPhaseNumber}"));
Parallel.Invoke([.. Enumerable.Repeat(() => { barrier.SignalAndWait(); barrier.SignalAndWait(); }, count)]);

using var signal = new AutoResetEvent(false);
var outcome = new TaskCompletionSource<bool>();
RegisteredWaitHandle wait = ThreadPool.RegisterWaitForSingleObject(signal, (_, timedOut) => outcome.SetResult(timedOut), null, -1, true);
signal.Set();
Console.WriteLine($"timed out {await outcome.Task}, unregistered {wait.Unregister(null)} {wait.Unregister(null)}");

ThreadPool.GetMinThreads(out int least, out int ports);
Console.WriteLine($"{least == Environment.ProcessorCount} {ThreadPool.SetMinThreads(-1, ports)} {ThreadPool.SetMaxThreads(0, ports)}");
Console.WriteLine($"{ThreadPool.SetMinThreads(least + 1, ports)} {ThreadPool.ThreadCount >= count - 1}");
