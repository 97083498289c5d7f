// Threads and what they wait on, in programs whose order is fixed.
using System.Collections.Concurrent;
using System.Runtime.CompilerServices;
using System.Threading.Channels;

static int Depth(int n) => n == 0 ? 0 : 1 + Depth(n - 1);
static void Try(Action action)
{
    try { action(); } catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

var local = new ThreadLocal<int>(() => 1) { Value = 2 };
var deep = new Thread(new ThreadStart(() => Console.WriteLine($"{Depth(100_000)} {local.Value} {Thread.CurrentThread.Name}")), 64 << 20);
(deep.Name, deep.Priority) = ("deep", ThreadPriority.Normal);
Console.WriteLine(deep.ThreadState == ThreadState.Unstarted);
deep.Start();
deep.Join();
Console.WriteLine($"{deep.IsAlive} {deep.ThreadState} {local.Value}");
try { deep.Start(); } catch (ThreadStateException e) { Console.WriteLine(e.Message); }

var (manual, auto, slim, countdown) = (new ManualResetEvent(false), new AutoResetEvent(false), new ManualResetEventSlim(), new CountdownEvent(2));
new Thread(new ParameterizedThreadStart(text => { Console.WriteLine(text); manual.Set(); auto.Set(); slim.Set(); })).Start("set");
slim.Wait();
Console.WriteLine($"{manual.WaitOne()} {manual.WaitOne(0)} {auto.WaitOne()} {auto.WaitOne(0)}");
Console.WriteLine(WaitHandle.WaitAny([auto, new EventWaitHandle(true, EventResetMode.ManualReset)]));
for (int i = 0; i < 2; i++)
    ThreadPool.QueueUserWorkItem(new WaitCallback(_ => countdown.Signal()));
countdown.Wait();
Try(() => countdown.Signal());

var (gate, isReady) = (new object(), false);
new Thread(() => { lock (gate) { Volatile.Write(ref isReady, true); Monitor.Pulse(gate); } }).Start();
lock (gate)
    while (!isReady)
        Monitor.Wait(gate);
try { Monitor.Pulse(gate); } catch (SynchronizationLockException e) { Console.WriteLine(e.Message); }
var (mutex, readWrite, semaphore, modern) = (new Mutex(), new ReaderWriterLockSlim(), new Semaphore(1, 1), new Lock());
readWrite.EnterReadLock();
lock (modern)
    Console.WriteLine($"{mutex.WaitOne()} {readWrite.IsReadLockHeld} {modern.IsHeldByCurrentThread} {semaphore.WaitOne(0)} {semaphore.WaitOne(0)}");
mutex.ReleaseMutex();
readWrite.ExitReadLock();
try { semaphore.Release(2); } catch (SemaphoreFullException e) { Console.WriteLine(e.Message); }

IProducerConsumerCollection<int> queue = new ConcurrentQueue<int>();
var pipe = new BlockingCollection<int>(queue, 2);
Task producer = Task.Run(() => { for (int i = 0; i < 5; i++) pipe.Add(i); pipe.CompleteAdding(); });
Console.WriteLine(string.Join(' ', pipe.GetConsumingEnumerable()));
Try(() => pipe.Take());

long sum = 0;
ParallelLoopResult loop = Parallel.ForEach(
    [1, 2, 3], new ParallelOptions(), () => 0, (int item, ParallelLoopState _, int part) => part + item, part => Interlocked.Add(ref sum, part));
await Parallel.ForEachAsync(new[] { 10, 20 }, async (item, _) => { await Task.Yield(); Interlocked.Add(ref sum, item); });
OrderedParallelQuery<int> descending = ParallelEnumerable.Range(1, 4).OrderByDescending(n => n);
Console.WriteLine($"{loop.IsCompleted} {sum} {string.Concat((ParallelQuery<int>)descending)}");

TaskCompletionSource<int>[] sources = [new(), new()];
IAsyncEnumerator<Task<int>> each = Task.WhenEach(sources.Select(source => source.Task)).GetAsyncEnumerator();
sources[1].SetResult(1);
sources[0].SetResult(0);
while (await each.MoveNextAsync())
    Console.Write(each.Current.Result);
Task<string> chained = new TaskFactory().StartNew(state => $"{state}a", "s", default, TaskCreationOptions.None, TaskScheduler.Default)
    .ContinueWith((task, state) => task.Result + state, "b");
TaskAwaiter<string> awaiter = chained.GetAwaiter();
Console.WriteLine($" {awaiter.GetResult()} {chained.Status == TaskStatus.RanToCompletion} {((IAsyncResult)chained).AsyncWaitHandle.WaitOne()}");

Channel<int> latest = Channel.CreateBounded<int>(new BoundedChannelOptions(1) { FullMode = BoundedChannelFullMode.DropOldest });
(ChannelWriter<int> writer, ChannelReader<int> reader) = (latest.Writer, latest.Reader);
Console.WriteLine($"{writer.TryWrite(1)} {writer.TryWrite(2)} {writer.TryComplete()} {await reader.ReadAsync()}");
try { await reader.ReadAsync(); } catch (ChannelClosedException e) { Console.WriteLine(e.Message); }
Console.WriteLine(Channel.CreateUnbounded<int>(new UnboundedChannelOptions { SingleReader = true }).Reader.TryRead(out _));
using (var ticks = new PeriodicTimer(TimeSpan.FromMilliseconds(1)))
using (new Timer(new TimerCallback(_ => auto.Set()), null, 1, Timeout.Infinite))
    Console.WriteLine($"{await ticks.WaitForNextTickAsync()} {auto.WaitOne()}");
var cancel = new CancellationTokenSource();
using (CancellationTokenRegistration registration = cancel.Token.Register(() => Console.WriteLine("cancelled")))
    cancel.Cancel();
try { await Task.Delay(9, cancel.Token).ConfigureAwait(false); } catch (TaskCanceledException e) { Console.WriteLine(e.Message); }
Console.WriteLine(new Lazy<int>(() => 3, LazyThreadSafetyMode.None).Value);

new Thread(() => { Thread.Sleep(20); Console.WriteLine("after Main"); }).Start();
