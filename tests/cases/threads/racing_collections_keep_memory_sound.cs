// Racing on a type that is not thread-safe may lose items or throw, but it neither hangs nor writes beyond an array.
using System.Text;

const int Threads = 4, Rounds = 3000;
Race("List", () => new List<string>(), (list, n) =>
{
    list.Add("item");
    list.Insert(0, list[n % list.Count]);
    list[list.Count - 1] = list.ToArray().LastOrDefault();
    if (n % 5 == 0)
        list.RemoveAt(0);
    if (n % 40 == 0)
    {
        list.Clear();
        list.TrimExcess();
    }
});
Race("Dictionary", () => new Dictionary<int, string>(), (table, n) =>
{
    table[n % 100 * 64] = "item";
    table.Remove((n + 7) % 100 * 64);
    if (n % 90 == 0)
        table.TrimExcess();
});
Race("Queue", () => new Queue<string>(), (queue, n) =>
{
    queue.Enqueue("item");
    if (n % 3 == 0)
        queue.Dequeue();
    if (n % 20 == 0)
        queue.TrimExcess();
});
Race("Stack", () => new Stack<string>(), (stack, n) =>
{
    stack.Push("item");
    if (n % 3 == 0)
        stack.Pop();
    if (n % 20 == 0)
        stack.TrimExcess();
});
Race("StringBuilder", () => new StringBuilder(), (text, n) =>
{
    text.Append("some text").Append(n).Append('x', n % 30);
    if (n % 10 == 0)
        _ = text.ToString();
    if (n % 50 == 0)
        text.Clear().Capacity = 1;
});
Race("Concat", () => new[] { "", "", "", "", "" }, (parts, n) =>
{
    parts[n % parts.Length] = new string('x', n % 2 * 500);
    _ = string.Concat(parts);
});
Race("Memory", () => new ReadOnlyMemory<char>[1], (slot, n) =>
{
    slot[0] = n % 2 == 0 ? "x".AsMemory() : new char[5000].AsMemory(1000);
    _ = slot[0].Span.Count('x');
});

static void Race<T>(string name, Func<T> make, Action<T, int> change) where T : class
{
    T shared = make();
    var neighbours = new List<int[]>[Threads];
    Together(Threads, id =>
    {
        neighbours[id] = [];
        for (int n = 0; n < Rounds; n++)
        {
            try
            {
                change(Volatile.Read(ref shared), n + id);
            }
            catch (SystemException)
            {
                Volatile.Write(ref shared, make());
            }
            neighbours[id].Add([n, n, n, n]);
        }
    });
    GC.Collect();
    bool isSound = neighbours.All(arrays => arrays.Index().All(pair => pair.Item.SequenceEqual(Enumerable.Repeat(pair.Index, 4))));
    Console.WriteLine($"{name}: {(isSound ? "the objects around it are whole" : "memory is corrupt")}");
}

static void Together(int count, Action<int> work)
{
    using var start = new Barrier(count);
    var threads = Enumerable.Range(0, count).Select(id => new Thread(() =>
    {
        start.SignalAndWait();
        work(id);
    })).ToList();
    threads.ForEach(thread => thread.Start());
    threads.ForEach(thread => thread.Join());
}
