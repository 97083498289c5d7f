// All workers but one block on work in their own queues, and the last always has shared work.
var done = new ManualResetEventSlim();
var begun = new CountdownEvent(Environment.ProcessorCount - 1);
var go = new ManualResetEventSlim();
for (int i = 1; i < Environment.ProcessorCount; i++)
{
    _ = Task.Run(() =>
    {
        begun.Signal();
        go.Wait();
        _ = Task.Run(done.Set);
        done.Wait();
    });
}
begun.Wait();
_ = Task.Run(async () =>
{
    go.Set();
    if (Environment.ProcessorCount == 1)
        _ = Task.Run(done.Set);
    while (!done.IsSet)
        await Task.Yield();
});
Console.WriteLine(done.Wait(60_000));
