// Sets and dictionaries keyed by tuples and records.
var random = new Random(13);
var alive = new HashSet<(int X, int Y)>();
for (int i = 0; i < 6000; i++)
    alive.Add((random.Next(130), random.Next(130)));
var visits = new Dictionary<Cell, int>();
for (int generation = 0; generation < 400; generation++)
{
    var neighbours = new Dictionary<(int, int), int>();
    foreach (var (x, y) in alive)
    {
        visits[new Cell(x, y)] = visits.GetValueOrDefault(new Cell(x, y)) + 1;
        for (int dx = -1; dx <= 1; dx++)
            for (int dy = -1; dy <= 1; dy++)
                if (dx != 0 || dy != 0)
                    neighbours[(x + dx, y + dy)] = neighbours.GetValueOrDefault((x + dx, y + dy)) + 1;
    }
    alive = neighbours.Where(pair => pair.Value == 3 || pair.Value == 2 && alive.Contains(pair.Key))
        .Select(pair => pair.Key).ToHashSet();
}
Console.WriteLine($"{alive.Count} {visits.Count} {visits.Values.Max()}");

record Cell(int X, int Y);
