using System.Collections;
using System.Globalization;

// Names that a program prints by mistake.
var table = new Hashtable { [1] = 2 };
var sorted = new SortedList { [1] = 2 };
var typed = new SortedList<int, string> { [1] = "a" };
object[] views = [table.Keys, table.Values, table.GetEnumerator(), sorted.Keys, sorted.Values, typed.Keys, typed.Values];
foreach (object view in views.Append(new Exception().Data).Append(new int[1, 1].GetEnumerator()))
    Console.WriteLine(view);

Exception[] faults = [new(), new TimeoutException(), new EndOfStreamException(), new TaskCanceledException(), new RankException()];
Console.WriteLine(string.Join(" ", faults.Select(fault => fault.HResult.ToString("X8"))));

Console.WriteLine(string.Join(" ", new[] { 0m, -0.0m, 1m, 1.00m, -2.5m, 1e20m, decimal.MaxValue }.Select(value => value.GetHashCode())));
Console.WriteLine(string.Join(" ", new[] { -24, -25, -26, -957, -958 }.Select(power => Math.ScaleB(1, power))));
Console.WriteLine(TimeZoneInfo.Utc);

foreach (string text in new[] { "5 Mayo 2020", "May 5, 2020 A.D.", "2020年5月6日", "2020-05-06 01:02:03.12345678", "Marchx 1 2020" })
{
    try
    {
        Console.WriteLine(DateTime.Parse(text, CultureInfo.InvariantCulture).ToString("o"));
    }
    catch (FormatException fault)
    {
        Console.WriteLine(fault.Message);
    }
}
