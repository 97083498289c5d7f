int length = int.MaxValue - args.Length;
Try("long", () => new long[length].Length);
Try("constant", () => new long[int.MaxValue].Length);
Try("byte", () => new byte[length].Length);
Try("string", () => new string[Array.MaxLength + 1].Length);
Try("two dimensions", () => new byte[length, length].Length);
Console.WriteLine(new OutOfMemoryException(null).Message);
Console.WriteLine(new OutOfMemoryException(null, null).Message);

static void Try(string name, Func<int> make)
{
    try
    {
        Console.WriteLine($"{name}: {make()}");
    }
    catch (OutOfMemoryException)
    {
        Console.WriteLine($"{name}: out of memory");
    }
}
