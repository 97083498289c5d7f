foreach (bool tracksAll in new[] { false, true })
{
    var local = new ThreadLocal<object>(tracksAll);
    WeakReference weak = null!;
    var thread = new Thread(() => weak = new WeakReference(local.Value = new byte[1000]));
    thread.Start();
    thread.Join();
    for (int i = 0; i < 10 && weak.IsAlive; i++)
    {
        Thread.Sleep(30);
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
    Console.WriteLine($"tracks all: {tracksAll}, alive: {weak.IsAlive}");
    GC.KeepAlive(local);
}
