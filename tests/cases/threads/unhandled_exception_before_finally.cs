// The order of the UnhandledException event and the finally blocks that the exception would pass.
AppDomain.CurrentDomain.UnhandledException += (sender, _) => Console.WriteLine($"event from {sender?.GetType().Name}");
AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.WriteLine("process exit");
var thread = new Thread(() =>
{
    try
    {
        throw new InvalidOperationException();
    }
    finally
    {
        Console.WriteLine("finally");
    }
});
thread.Start();
thread.Join();
