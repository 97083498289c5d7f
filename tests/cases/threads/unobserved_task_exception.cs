// A fault that nothing looked at is reported when its task dies, and one that was looked at is not.
using System.Runtime.CompilerServices;

var reported = new HashSet<string>();
TaskScheduler.UnobservedTaskException += (_, e) => reported.Add(e.Exception.InnerException.Message);

[MethodImpl(MethodImplOptions.NoInlining)]
static void Litter()
{
    for (int i = 0; i < 20; i++)
    {
        _ = Task.FromException(new IOException("ignored"));
        _ = Task.FromException(new IOException("read")).Exception;
    }
}
Litter();
GC.Collect();
GC.WaitForPendingFinalizers();
Console.WriteLine(string.Join(",", reported));
