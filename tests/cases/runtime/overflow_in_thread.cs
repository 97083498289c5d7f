static int Down(int depth) => Down(depth + 1) + 1;

var thread = new Thread(() => Console.WriteLine(Down(0)));
Console.WriteLine("starting");
thread.Start();
thread.Join();
