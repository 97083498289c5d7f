// Breadth-first search over a two-dimensional array, with tuples in a queue.
const int Size = 700;
var random = new Random(3);
var walls = new bool[Size, Size];
for (int y = 0; y < Size; y++)
    for (int x = 0; x < Size; x++)
        walls[y, x] = random.Next(100) < 25;
(int, int)[] steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
long total = 0;
for (int round = 0; round < 20; round++)
{
    var distance = new int[Size, Size];
    var queue = new Queue<(int Y, int X)>();
    queue.Enqueue((round * 31, round * 17));
    while (queue.Count > 0)
    {
        var (y, x) = queue.Dequeue();
        foreach (var (dy, dx) in steps)
        {
            int ny = y + dy, nx = x + dx;
            if (ny < 0 || nx < 0 || ny >= Size || nx >= Size || walls[ny, nx] || distance[ny, nx] != 0)
                continue;
            distance[ny, nx] = distance[y, x] + 1;
            total += distance[ny, nx];
            queue.Enqueue((ny, nx));
        }
    }
}
Console.WriteLine(total);
