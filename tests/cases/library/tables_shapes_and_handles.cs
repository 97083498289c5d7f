// Data tables, points and rectangles, keyed hashes, file handles, and the order of a copied set.
using System.Data;
using System.Drawing;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;
using Microsoft.Win32.SafeHandles;

var table = new DataTable("People");
DataColumnCollection columns = table.Columns;
columns.Add(new DataColumn("Name"));
columns.Add("Age", typeof(int));
DataRowCollection rows = table.Rows;
rows.Add(7, "42");
rows.Add(table.NewRow());
foreach (DataRow row in rows)
    Console.WriteLine($"{string.Join(',', row.ItemArray.Select(value => value.GetType().Name))} {row["age"]} {row.IsNull("Name")}");
foreach (Action misuse in new Action[] { () => rows[0][1] = "x", () => _ = rows[2], () => _ = rows[0]["Job"], () => rows.Add(1, 2, 3) })
    try { misuse(); } catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }

var box = new Rectangle(new Point(1, 2) + new Size(1, 1), new Size(4, 5) * 2);
box.Inflate(1, 0);
PointF corner = box.Location;
Console.WriteLine($"{box} {box.Location} {box.Size} {corner} {box.Contains(11, 3)} {Rectangle.Intersect(box, new Rectangle(0, 0, 3, 4))}");

foreach (HMAC keyed in new HMAC[] { new HMACMD5([1]), new HMACSHA1(new byte[99]), new HMACSHA256([]) { Key = [2] } })
    Console.WriteLine(keyed.HashSize + " " + Convert.ToHexStringLower(keyed.ComputeHash("text"u8.ToArray())));

string path = Path.GetTempFileName();
using (SafeFileHandle handle = File.OpenHandle(path, FileMode.Create, FileAccess.ReadWrite))
{
    var read = new byte[2];
    await RandomAccess.WriteAsync(handle, new byte[] { 5, 6 }, 3);
    Console.WriteLine($"{RandomAccess.GetLength(handle)} {await RandomAccess.ReadAsync(handle, read, 2)} {string.Concat(read)}");
}
File.Delete(path);

var rung = new TaskCompletionSource<bool>();
using var timer = new System.Timers.Timer(1) { AutoReset = false };
timer.Elapsed += new System.Timers.ElapsedEventHandler((_, _) => rung.SetResult(timer.Enabled));
timer.Start();
Console.WriteLine($"{await rung.Task} {new System.Diagnostics.StackTrace().ToString().StartsWith("   at ")}");

foreach (ValueMatch match in Regex.EnumerateMatches("aa b cc", @"(?<letter>\w)\1"))
    Console.Write($"{match.Index}+{match.Length} ");
foreach (ReadOnlyMemory<char> chunk in new StringBuilder("chunk").GetChunks())
    Console.WriteLine(chunk);

foreach (int removed in new[] { 2, 18 })
{
    var set = new HashSet<int>(Enumerable.Range(0, 20).ToArray());
    set.RemoveWhere(item => item < removed);
    var copy = new HashSet<int>(set) { 50, 51 };
    set.TrimExcess();
    set.Add(60);
    Console.WriteLine($"{string.Join(',', copy)} of {copy.Capacity}; {string.Join(',', set)} of {set.Capacity}");
}
Console.WriteLine(string.Join(' ', Enumerable.Range(1, 21).Select(bits => new Dictionary<byte, byte>().EnsureCapacity(1 << bits))));
double[] keys = [2, double.NaN, 1, 2, double.NaN, 1];
int[] items = [0, 1, 2, 3, 4, 5];
Array.Sort(keys, items);
Console.WriteLine(string.Concat(items));
