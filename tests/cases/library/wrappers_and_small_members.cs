using System.Collections;
using System.Text;

var list = new ArrayList { 3, 1, 2 };
ArrayList frozen = ArrayList.ReadOnly(list), sized = ArrayList.FixedSize(list), shared = ArrayList.Synchronized(list);
sized.Sort();
shared.Add(4);
Console.WriteLine($"{string.Join(',', frozen.ToArray())} {frozen.IsReadOnly} {frozen.IsFixedSize} {sized.IsReadOnly} {shared.IsSynchronized} {list.IsSynchronized}");
Console.WriteLine($"{Fault(() => frozen[0] = 1)} {Fault(() => frozen.Add(1))} {Fault(() => sized.RemoveAt(0))} {Fault(() => sized[0] = 9)} {list[0]}");
var (table, queue, stack, sorted) = (new Hashtable(), new Queue(4, 2f), new Stack(), new SortedList(Comparer.Default, 9));
Hashtable.Synchronized(table)[1] = 2;
Queue.Synchronized(queue).Enqueue(5);
Stack.Synchronized(stack).Push(6);
SortedList.Synchronized(sorted).Add("k", "v");
sorted.TrimToSize();
Console.WriteLine($"{table[1]} {queue.Peek()} {stack.Peek()} {sorted.GetKeyList()[0]} {sorted.GetValueList()[0]} {sorted.Capacity} {Queue.Synchronized(queue).IsSynchronized}");

foreach (Type t in (Type[])[typeof(Outer), typeof(Outer.Open), Outer.Hidden, typeof(List<Outer>), typeof(int[]), typeof(List<>).GetGenericArguments()[0]])
    Console.WriteLine($"{t.IsPublic} {t.IsNotPublic} {t.IsNestedPublic} {t.IsNestedPrivate} {t.IsVisible} {t.IsTypeDefinition}");
Console.WriteLine($"{Type.GetTypeArray([1, ""])[1]} {typeof(string).GetInterface("ICLONEABLE", true)}");

var guid = Guid.Parse("{0x12345678,0x9abc,0x4ef0,{0x81,0x2,0x3,0x4,0x5,0x6,0x7,0x8}}");
Console.WriteLine($"{guid} {guid.GetHashCode()} {guid.Version} {guid.Variant} {Guid.ParseExact(guid.ToString("X"), "X") == guid} {new Version(1, 2, 3).GetHashCode()}");
var (chars, bytes) = (new char[8], new byte[4]);
var rune = new Rune(0x1F600u);
Console.WriteLine($"{rune.Plane} {rune.EncodeToUtf8(bytes)} {rune.EncodeToUtf16(chars)} {Rune.TryGetRuneAt("a\uD800", 1, out _)} {Rune.TryCreate('\uD83D', '\uDE00', out Rune pair)} {pair == rune}");
Console.WriteLine($"{Convert.ToBase64CharArray(bytes, 0, 4, chars, 0)} {new string(chars)} {Convert.TryFromBase64Chars(chars, bytes, out int written)} {written}");
int at = 1;
Console.WriteLine($"{Uri.HexEscape('é')} {Uri.HexUnescape("a%41b", ref at)} {at} {Uri.FromHex('c')} {Uri.CheckSchemeName("a+1")} {Uri.CheckSchemeName("1a")} {Uri.SchemeDelimiter}");

var source = new CancellationTokenSource();
var done = new ManualResetEventSlim();
ThreadPool.QueueUserWorkItem(_ => { Console.WriteLine(Thread.CurrentThread.IsThreadPoolThread); source.Cancel(); });
Console.WriteLine($"{WaitHandle.WaitAny([done.WaitHandle, source.Token.WaitHandle])} {Thread.CurrentThread.IsThreadPoolThread} {new SemaphoreSlim(1).AvailableWaitHandle.WaitOne(0)}");
foreach (LockRecursionPolicy policy in Enum.GetValues<LockRecursionPolicy>())
{
    for (int i = 0; i < 9; i++)
    {
        var gate = new ReaderWriterLockSlim(policy);
        Action[] enter = [gate.EnterReadLock, gate.EnterUpgradeableReadLock, gate.EnterWriteLock];
        enter[i / 3]();
        Console.WriteLine(Fault(enter[i % 3]));
    }
}

static string Fault(Action action)
{
    try { action(); return "none"; }
    catch (Exception e) { return e.Message; }
}

class Outer
{
    public static Type Hidden => typeof(Closed);
    public class Open { }
    private class Closed { }
}
