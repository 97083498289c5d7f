static class Program
{
    static int Next(int[] items, int index) => items[index + 1];

    static void Main()
    {
        var items = new int[300_000];
        long total = 0;
        for (int i = 0; i < items.Length; i++)
            total += Next(items, i);
        Console.WriteLine(total);
    }
}
