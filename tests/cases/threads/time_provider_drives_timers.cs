// Delays, timeouts and periodic timers follow the clock that they are given.
var clock = new ManualClock();
Task delay = Task.Delay(TimeSpan.FromHours(1), clock);
Task limited = new TaskCompletionSource().Task.WaitAsync(TimeSpan.FromHours(2), clock);
using var source = new CancellationTokenSource(TimeSpan.FromHours(3), clock);
using var periodic = new PeriodicTimer(TimeSpan.FromHours(2), clock);
Task<bool> tick = periodic.WaitForNextTickAsync().AsTask();
for (int hour = 1; hour <= 3; hour++)
{
    clock.Advance(TimeSpan.FromHours(1));
    Console.WriteLine($"{delay.Status} {limited.Status} {source.IsCancellationRequested} {clock.Timers.Count}");
}
Console.WriteLine($"{await tick} {limited.Exception.InnerException.GetType().Name}");
periodic.Dispose();
Console.WriteLine($"{await periodic.WaitForNextTickAsync()} {clock.Timers.Count}");

using var reused = new CancellationTokenSource(TimeSpan.FromHours(1));
reused.Token.Register(() => Console.WriteLine("never"));
Console.WriteLine(reused.TryReset());
using var running = new ManualResetEventSlim();
bool hasReturned = false;
CancellationTokenRegistration registration = reused.Token.Register(() => { running.Set(); Thread.Sleep(30); hasReturned = true; });
reused.CancelAfter(1);
running.Wait();
registration.Dispose();
Console.WriteLine($"disposal awaits the callback: {hasReturned}, handle {reused.Token.WaitHandle.WaitOne(0)}, reset {reused.TryReset()}");

class ManualClock : TimeProvider
{
    public readonly List<ManualTimer> Timers = [];

    public override ITimer CreateTimer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
    {
        Timers.Add(new ManualTimer(this, () => callback(state)) { Left = dueTime, Period = period });
        return Timers[^1];
    }

    public void Advance(TimeSpan time)
    {
        foreach (ManualTimer timer in Timers.ToArray())
        {
            if ((timer.Left -= time) != TimeSpan.Zero) continue;
            timer.Left = timer.Period;
            timer.Fire();
        }
    }
}

class ManualTimer(ManualClock clock, Action fire) : ITimer
{
    public TimeSpan Left, Period;
    public Action Fire => fire;
    public bool Change(TimeSpan dueTime, TimeSpan period) { (Left, Period) = (dueTime, period); return true; }
    public void Dispose() => clock.Timers.Remove(this);
    public ValueTask DisposeAsync() { Dispose(); return default; }
}
