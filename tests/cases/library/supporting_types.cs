// Types that programs mostly meet without naming them.
using System.Collections.Specialized;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;

Console.WriteLine($"{UInt16.MaxValue} {UInt16.Parse("513"):X4} {UInt16.TryParse("65536", out _)} {((ushort)7).CompareTo((ushort)9)}");

ConfiguredTaskAwaitable<int> task = Task.FromResult(1).ConfigureAwait(false);
ConfiguredValueTaskAwaitable<int> valueTask = new ValueTask<int>(2).ConfigureAwait(false);
ValueTaskAwaiter<int> awaiter = new ValueTask<int>(3).GetAwaiter();
YieldAwaitable turn = Task.Yield();
await turn;
Console.WriteLine($"{await task} {await valueTask} {awaiter.IsCompleted} {awaiter.GetResult()}");

var byLength = (Lookup<int, string>)new[] { "a", "bb", "c" }.ToLookup(word => word.Length);
Console.WriteLine($"{byLength.Count} {string.Concat(byLength[1])} {byLength[5].Count()}");

IOrderedDictionary ordered = new OrderedDictionary { ["b"] = 1 };
ordered.Insert(0, "a", 2);
NameObjectCollectionBase names = new NameValueCollection { ["k"] = "v" };
Console.WriteLine($"{ordered[0]} {ordered["b"]} {names.Count}");

CalendarAlgorithmType kind = new HijriCalendar().AlgorithmType;
RuntimeTypeHandle handle = typeof(string).TypeHandle;
Console.WriteLine($"{kind} {GregorianCalendarTypes.USEnglish} {Type.GetTypeFromHandle(handle)}");
CountLines("one\r\ntwo\nthree");

static void CountLines(string text)
{
    for (SpanLineEnumerator lines = text.AsSpan().EnumerateLines(); lines.MoveNext();)
        Console.Write(lines.Current.Length);
    Console.WriteLine();
}
