int x = args.Length; byte b = 1; ulong u = 1; object o = "a";
b += 1000;
x += 0.5;
Console.WriteLine(u + x);
Console.WriteLine(-u);
Console.WriteLine(x == null);
Console.WriteLine(x > null);
Console.WriteLine(x == x);
Console.WriteLine(x is string);
Console.WriteLine(x is int);
Console.WriteLine(o == "a");
Console.WriteLine(b == 1000);
Console.WriteLine(x is 1 and 2);
Console.WriteLine(x is > 0 or <= 0);
Console.WriteLine(x is null);
Console.WriteLine("a" as List<int>);
Console.WriteLine(x ?? 1);
Console.WriteLine((1, 2) == (1, 2, 3));
Console.WriteLine(o is int or string s);
Console.WriteLine(DayOfWeek.Monday + x switch { 0 => 1, 1 when b > 0 => 2, not 1 => 3 });
Console.WriteLine((Mode)x switch { Mode.On => 1, Mode.Off => 2 });
switch (x) { case 1: case 1: break; default: break; default: break; }
switch (x) { case > 0: break; case 1: break; case "s": break; case x: break; }
try { } catch (string) { }
try { } finally { return; }
lock (x) { }
using (o) { }
foreach (var item in null) { }
foreach (string item in new int[1]) { }
const int k = x;

enum Mode { On, Off }
