// Channels of no capacity, with priorities and that drop items; waiters that are cancelled lose nothing.
using System.Threading.Channels;

var meeting = Channel.CreateBounded<int>(0);
Console.WriteLine(meeting.Writer.TryWrite(1));
ValueTask offered = meeting.Writer.WriteAsync(2);
Console.WriteLine($"{offered.IsCompleted} {meeting.Reader.Count} {meeting.Reader.TryRead(out int met)} {met}");
await offered;
ValueTask<int> asked = meeting.Reader.ReadAsync();
Console.WriteLine($"{meeting.Writer.TryWrite(3)} {await asked}");

var ranked = Channel.CreateUnboundedPrioritized(new UnboundedPrioritizedChannelOptions<int> { Comparer = Comparer<int>.Create((a, b) => b - a) });
foreach (int n in new[] { 2, 9, 4 }) ranked.Writer.TryWrite(n);
ranked.Writer.Complete();
Console.WriteLine($"{ranked.Reader.Completion.IsCompleted} {string.Join(",", await ranked.Reader.ReadAllAsync().ToArrayAsync())}");
await ranked.Reader.Completion;

foreach (var mode in new[] { BoundedChannelFullMode.DropNewest, BoundedChannelFullMode.DropOldest, BoundedChannelFullMode.DropWrite })
{
    var dropped = new List<int>();
    var lossy = Channel.CreateBounded<int>(new BoundedChannelOptions(2) { FullMode = mode }, dropped.Add);
    for (int i = 0; i < 4; i++) await lossy.Writer.WriteAsync(i);
    lossy.Writer.Complete();
    Console.WriteLine($"{mode}: {string.Join(",", await lossy.Reader.ReadAllAsync().ToListAsync())} less {string.Join(",", dropped)}");
}

var failing = Channel.CreateBounded<int>(1);
failing.Writer.TryWrite(0);
Task blocked = failing.Writer.WriteAsync(1).AsTask();
failing.Writer.Complete(new IOException("broken"));
try { await blocked; } catch (ChannelClosedException e) { Console.WriteLine(e.InnerException.Message); }
Console.WriteLine(await failing.Reader.ReadAsync());
try { await failing.Reader.WaitToReadAsync(); } catch (IOException e) { Console.WriteLine(e.Message); }

var busy = Channel.CreateBounded<int>(2);
Task<long>[] readers = [.. Enumerable.Range(0, 3).Select(_ => Task.Run(async () =>
{
    for (long sum = 0; ;)
    {
        using var impatient = new CancellationTokenSource();
        ValueTask<int> read = busy.Reader.ReadAsync(impatient.Token);
        impatient.Cancel();
        try { sum += await read; }
        catch (OperationCanceledException) { await busy.Reader.WaitToReadAsync(); }
        catch (ChannelClosedException) { return sum; }
    }
}))];
for (int i = 1; i <= 300; i++) await busy.Writer.WriteAsync(i);
busy.Writer.Complete();
Console.WriteLine((await Task.WhenAll(readers)).Sum());
