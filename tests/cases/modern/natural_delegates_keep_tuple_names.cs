// Lambdas whose signatures differ only in tuple element names have one delegate type, and each keeps its own names.
var first = (ref int calls, (int x, int y) point) => (sum: point.x + point.y, count: ++calls);
var second = (ref int calls, (int a, int b) pair) => (product: pair.a * pair.b, number: ++calls);
int total = 0;
Console.WriteLine(first(ref total, (2, 5)).sum);
Console.WriteLine(second(ref total, (2, 5)).product);
Console.WriteLine(first.GetType() == second.GetType());
first = second;
Console.WriteLine(first(ref total, (3, 4)).count);

var widest = (params (string name, int width)[] columns) => columns.MaxBy(column => column.width);
Console.WriteLine(widest(("a", 1), ("b", 7)).name);
var fallback = ((int low, int high) range = default) => range.high - range.low;
Console.WriteLine(fallback() + " " + fallback((1, 9)));
