// Is sent Ctrl-C during the activity that is named. Only some activities cancel it.
var stopped = new TaskCompletionSource();
void Handle(object? sender, ConsoleCancelEventArgs press)
{
    Console.Write($"[{press.SpecialKey} {Thread.CurrentThread.IsBackground}]");
    press.Cancel = args[0] is "loop" or "await" or "read-on";
    stopped.SetResult();
}

Console.CancelKeyPress += Handle;
if (args[0] == "removed")
    Console.CancelKeyPress -= Handle;
Console.Write("working ");
double sum = 0;
switch (args[0])
{
    case "loop":
        while (!stopped.Task.IsCompleted)
            sum++;
        break;
    case "counted-loops":
        for (int i = 0; i < int.MaxValue; i++)
            for (int j = 0; j < 100_000; j++)
                sum += j;
        break;
    case "recursion":
        sum = Fibonacci(80);
        break;
    case "await":
        await stopped.Task;
        break;
    case "read-line" or "read-on":
        Console.Write(Console.ReadLine());
        break;
    case "read-key":
        Console.ReadKey();
        break;
    default:
        Thread.Sleep(Timeout.Infinite);
        break;
}
Console.Write($" finished {sum >= 0}");

static long Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);
