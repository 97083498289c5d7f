// Once Mask is inlined, `flags & 0` is 0, and Clear is one store:
//
//     minics asm examples/folding.cs --method Program.Clear
//     minics asm examples/folding.cs --method Program.Clear --no-inline
static class Program
{
    static int flags;

    static int Mask(int bits, int mask) => bits & mask;

    static void Clear() => flags = Mask(flags, 0);

    static void Main()
    {
        for (int i = 0; i < 100000; i++)
        {
            flags |= i;
            Clear();
        }
        Console.WriteLine(flags);
    }
}
