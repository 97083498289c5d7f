// An exception that leaves a thread ends the program, whatever the thread that waits for it would catch.
var thread = new Thread(() =>
{
    Console.WriteLine("started");
    throw new InvalidOperationException("from the thread");
});
try
{
    thread.Start();
    thread.Join();
}
catch (Exception)
{
    Console.WriteLine("caught");
}
