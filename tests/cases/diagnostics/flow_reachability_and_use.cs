class Program
{
    int never;
    int onlyWritten = 1;
    int onlyRead;
    internal int neverAssigned;
    readonly object kept = new object();
    event Action Idle;

    static int Loop() { while (true) { } }
    static int Throws() { try { return 1; } finally { Console.WriteLine(); } }
    static int Misses(int n) { if (n > 0) return 1; else if (n <= 0) return 2; }

    static int Cases(int n)
    {
        switch (n)
        {
            case 0: return 1; break;
            case 1: Console.WriteLine();
            case 2: throw new Exception();
            default: Console.WriteLine();
        }
        return 0;
    }

    static void Dead()
    {
        const bool debug = false;
        if (debug) Console.WriteLine(1);
        for (int i = 0; i < 3; i++) { break; }
        do { return; } while (debug);
        Console.WriteLine(2);
        Console.WriteLine(3);
    }

    static void Main()
    {
        int unused;
        int constant = 1;
        int computed = Loop();
        const int spare = 2;
        string text = null;
        var pair = (1, 2);
        object boxed = 3;
    idle:
        Func<int, int> f = n => { if (n > 0) return n; };
        void Forgotten() { }
        Console.WriteLine(new Program().onlyRead);
    }
}
