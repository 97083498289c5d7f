class Plain { }

class Program
{
    static void Nothing() { }

    static void Tuples()
    {
        Console.WriteLine((a: 1, a: 2));
        Console.WriteLine((Item2: 1, Rest: 2));
        Console.WriteLine((1, Nothing()));
        int x, y;
        (x, y) = (1, 2, 3);
        (x, y) = null;
        (int p, var q) = (1, null);
    }

    static void Anonymous()
    {
        Console.WriteLine(new { 1 });
        Console.WriteLine(new { A = 1, A = 2 });
        Console.WriteLine(new { A = null });
        Console.WriteLine(new Plain() with { });
    }

    static void Queries(int[] numbers, System.Collections.ArrayList things, int width)
    {
        Console.WriteLine(from n in 5 select n);
        Console.WriteLine(from n in things select n);
        Console.WriteLine(from n in numbers from n in numbers select n);
        Console.WriteLine(from width in numbers select width);
        Console.WriteLine(from n in numbers let m = null select n);
        Console.WriteLine(from n in numbers select null);
        Console.WriteLine($"{1,width}");
    }

    static int NotAsync() => await Task.FromResult(1);

    static async Task Awaits(object gate)
    {
        await 5;
        await Nothing();
        lock (gate) { await Task.Yield(); }
        Action act = () => await Task.Yield();
    }

    static void Main() { }
}
