// Reads lines from a terminal in the way that is named, and shows their characters' codes.
Stream input = Console.OpenStandardInput();
var block = new byte[100];
for (int number = 0; number < int.Parse(args[1]); number++)
{
    Console.Write($"<{number}>");
    IEnumerable<int> codes = args[0] switch
    {
        "ReadLine" => Console.ReadLine()?.Select(c => (int)c) ?? [-1],
        "Read" => Line(Console.Read),
        _ => block.Take(input.Read(block)).Select(b => (int)b)
    };
    Console.WriteLine($"[{string.Join(" ", codes)}]");
}

static List<int> Line(Func<int> read)
{
    List<int> codes = [read()];
    while (codes[^1] is not (-1 or '\r' or '\n'))
        codes.Add(read());
    return codes;
}
