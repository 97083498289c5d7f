// Memoisation in dictionaries, and a least-recently-used cache on a linked list.
var paths = new Dictionary<(long, int), long>();
long total = 0;
for (int stone = 0; stone < 4000; stone++)
    total += Blink(stone * 7919L, 60) % 1000;
var random = new Random(41);
var recent = new LinkedList<long>();
var nodes = new Dictionary<long, LinkedListNode<long>>();
for (int i = 0; i < 5_000_000; i++)
{
    long key = random.Next(20_000) * 1_000_003L;
    if (nodes.Remove(key, out var node))
    {
        recent.Remove(node);
        total++;
    }
    nodes[key] = recent.AddFirst(key);
    if (nodes.Count > 10_000)
    {
        nodes.Remove(recent.Last!.Value);
        recent.RemoveLast();
    }
}
Console.WriteLine(total);

long Blink(long stone, int times)
{
    if (times == 0)
        return 1;
    if (paths.TryGetValue((stone, times), out long known))
        return known;
    string digits = stone.ToString();
    int half = digits.Length / 2;
    return paths[(stone, times)] = stone == 0 ? Blink(1, times - 1)
        : digits.Length % 2 == 1 ? Blink(stone * 2024, times - 1)
        : Blink(long.Parse(digits[..half]), times - 1) + Blink(long.Parse(digits[half..]), times - 1);
}
