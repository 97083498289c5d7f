// A read of a block gives what has come, and a timer rings while only half of a line has.
var block = new char[100];
Console.WriteLine(Console.In.Read(block, 0, block.Length));
Console.In.Peek();
using var timer = new Timer(_ => Console.WriteLine("rang"), null, 50, Timeout.Infinite);
Console.WriteLine(Console.ReadLine());
