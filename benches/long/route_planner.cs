// Finds the cheapest routes across a hilly map with A*, keeping what it has seen in a dictionary.
const int Size = 400;

var random = new Random(11);
var heights = new int[Size, Size];
for (int y = 0; y < Size; y++)
{
    for (int x = 0; x < Size; x++)
        heights[y, x] = (int)(20 * Math.Sin(x / 23.0) * Math.Cos(y / 31.0)) + random.Next(4);
}

long total = 0;
for (int trip = 0; trip < 600; trip++)
    total += Cheapest(new Cell(random.Next(Size), random.Next(Size)), new Cell(random.Next(Size), random.Next(Size)));
Console.WriteLine($"total cost {total}");

int Cheapest(Cell start, Cell goal)
{
    var costs = new Dictionary<Cell, int> { [start] = 0 };
    var frontier = new PriorityQueue<(Cell Cell, int Cost), int>();
    frontier.Enqueue((start, 0), 0);
    while (frontier.TryDequeue(out var step, out _))
    {
        if (step.Cell == goal)
            return step.Cost;
        if (step.Cost > costs[step.Cell])
            continue;
        foreach (Cell next in step.Cell.Neighbours(Size))
        {
            int cost = step.Cost + 1 + Math.Abs(heights[next.Y, next.X] - heights[step.Cell.Y, step.Cell.X]);
            if (costs.TryGetValue(next, out int known) && known <= cost)
                continue;
            costs[next] = cost;
            frontier.Enqueue((next, cost), cost + next.DistanceTo(goal));
        }
    }
    return -1;
}

readonly record struct Cell(int X, int Y)
{
    public int DistanceTo(Cell other) => Math.Abs(X - other.X) + Math.Abs(Y - other.Y);

    public IEnumerable<Cell> Neighbours(int size)
    {
        if (X > 0)
            yield return this with { X = X - 1 };
        if (Y > 0)
            yield return this with { Y = Y - 1 };
        if (X < size - 1)
            yield return this with { X = X + 1 };
        if (Y < size - 1)
            yield return this with { Y = Y + 1 };
    }
}
