// Dijkstra's algorithm with a priority queue and adjacency lists.
const int Nodes = 50_000;
var random = new Random(5);
var edges = new List<Edge>[Nodes];
for (int i = 0; i < Nodes; i++)
{
    edges[i] = [];
    for (int k = 0; k < 6; k++)
        edges[i].Add(new Edge(random.Next(Nodes), 1 + random.Next(100)));
}
long total = 0;
for (int source = 0; source < 20; source++)
{
    var best = new long[Nodes];
    Array.Fill(best, long.MaxValue);
    var queue = new PriorityQueue<int, long>();
    queue.Enqueue(source, best[source] = 0);
    while (queue.TryDequeue(out int node, out long cost))
    {
        if (cost > best[node])
            continue;
        foreach (Edge edge in edges[node])
            if (cost + edge.Cost < best[edge.To])
                queue.Enqueue(edge.To, best[edge.To] = cost + edge.Cost);
    }
    total += best.Where(cost => cost != long.MaxValue).Sum();
}
Console.WriteLine(total);

readonly record struct Edge(int To, int Cost);
