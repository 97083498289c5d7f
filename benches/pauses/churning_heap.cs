// The longest pause that a program sees while it keeps replacing parts of a large heap.
//
//     churning_heap SHAPE [MEGABYTES]
//
// It builds a heap of one shape, and then replaces parts of it until it has allocated three times
// as much again. Each step takes microseconds, so the longest step is the longest pause.
using System.Diagnostics;

string name = args.Length > 0 ? args[0] : "records";
long bytes = (args.Length > 1 ? long.Parse(args[1]) : 1024) << 20;
Shape shape = name switch
{
    "records" => new Records(bytes),
    "trees" => new Trees(bytes),
    "cache" => new Cache(bytes),
    "graph" => new Graph(bytes),
    "queue" => new Chain(bytes),
    _ => throw new ArgumentException("the shapes are records, trees, cache, graph and queue"),
};

long started = Stopwatch.GetTimestamp();
long previous = started;
long longest = 0;
for (long allocated = 0; allocated < 3 * bytes;)
{
    for (long end = allocated + 16_384; allocated < end; allocated += shape.BytesPerPart)
        shape.ReplacePart();
    long now = Stopwatch.GetTimestamp();
    longest = Math.Max(longest, now - previous);
    previous = now;
}
Console.WriteLine($"longest pause: {Milliseconds(longest)} ms");
Console.WriteLine($"total: {Milliseconds(previous - started)} ms");
Console.WriteLine($"checksum: {shape.Checksum()}");

static long Milliseconds(long ticks) => ticks * 1000 / Stopwatch.Frequency;

abstract class Shape
{
    private ulong _state = 1;

    /// <summary>About what one part takes on .NET.</summary>
    public abstract int BytesPerPart { get; }

    public abstract void ReplacePart();

    public abstract long Checksum();

    protected int Random(int bound)
    {
        _state = _state * 6364136223846793005 + 1442695040888963407;
        return (int)((_state >> 32) * (ulong)bound >> 32);
    }
}

/// <summary>One array of small records, each with a buffer, replaced at random.</summary>
sealed class Records : Shape
{
    private sealed record Entry(int Id, byte[] Data);

    private readonly Entry[] _entries;

    public Records(long bytes)
    {
        _entries = new Entry[bytes / BytesPerPart];
        for (int i = 0; i < _entries.Length; i++)
            _entries[i] = NewEntry(i);
    }

    public override int BytesPerPart => 128;

    private Entry NewEntry(int id) => new(id, new byte[32 + Random(64)]);

    public override void ReplacePart() => _entries[Random(_entries.Length)] = NewEntry(Random(1000));

    public override long Checksum() => _entries.Sum(entry => (long)entry.Id + entry.Data.Length);
}

/// <summary>Binary trees of 255 tiny nodes, replaced at random.</summary>
sealed class Trees : Shape
{
    private sealed class Node(Node? left, Node? right)
    {
        public int Count() => left is null ? 1 : 1 + left.Count() + right!.Count();
    }

    private const int Depth = 7;

    private readonly Node[] _trees;

    public Trees(long bytes)
    {
        _trees = new Node[bytes / BytesPerPart];
        for (int i = 0; i < _trees.Length; i++)
            _trees[i] = Grow(Depth);
    }

    public override int BytesPerPart => 255 * 32;

    private static Node Grow(int depth) => depth == 0 ? new(null, null) : new(Grow(depth - 1), Grow(depth - 1));

    public override void ReplacePart() => _trees[Random(_trees.Length)] = Grow(Depth);

    public override long Checksum() => _trees.Sum(tree => (long)tree.Count());
}

/// <summary>A dictionary of strings and lists, whose values are replaced at random.</summary>
sealed class Cache : Shape
{
    private sealed record Customer(string Name, List<int> Orders);

    private readonly Dictionary<int, Customer> _customers = [];

    public Cache(long bytes)
    {
        for (int id = 0; id < bytes / BytesPerPart; id++)
            _customers[id] = NewCustomer();
    }

    public override int BytesPerPart => 200;

    private Customer NewCustomer() => new($"customer {Random(1_000_000)}", [Random(100), Random(100), Random(100)]);

    public override void ReplacePart() => _customers[Random(_customers.Count)] = NewCustomer();

    public override long Checksum() => _customers.Values.Sum(customer => (long)customer.Name.Length + customer.Orders[1]);
}

/// <summary>Vertices that refer to each other at random, whose edges are replaced at random.</summary>
sealed class Graph : Shape
{
    private sealed class Vertex(int id)
    {
        public int Id => id;
        public Edge? First;
    }

    private sealed record Edge(Vertex Target, Edge? Next, double Weight);

    private readonly Vertex[] _vertices;

    public Graph(long bytes)
    {
        _vertices = new Vertex[bytes / BytesPerPart];
        for (int id = 0; id < _vertices.Length; id++)
            _vertices[id] = new Vertex(id);
        foreach (Vertex vertex in _vertices)
            Connect(vertex);
    }

    public override int BytesPerPart => 200;

    private void Connect(Vertex vertex)
    {
        vertex.First = null;
        for (int i = 0; i < 4; i++)
            vertex.First = new Edge(_vertices[Random(_vertices.Length)], vertex.First, i);
    }

    public override void ReplacePart() => Connect(_vertices[Random(_vertices.Length)]);

    public override long Checksum() => _vertices.Sum(vertex => (long)vertex.First!.Target.Id);
}

/// <summary>A queue as one linked list, which only one thread can walk.</summary>
sealed class Chain : Shape
{
    private sealed class Link(int[] message)
    {
        public int[] Message => message;
        public Link? Next;
    }

    private Link _head;
    private Link _tail;

    public Chain(long bytes)
    {
        _head = _tail = new Link([0]);
        for (long i = 0; i < bytes / BytesPerPart; i++)
            Enqueue();
    }

    public override int BytesPerPart => 96;

    private void Enqueue() => _tail = _tail.Next = new Link(new int[4 + Random(12)]);

    public override void ReplacePart()
    {
        Enqueue();
        _head = _head.Next!;
    }

    public override long Checksum()
    {
        long sum = 0;
        for (Link? link = _head; link != null; link = link.Next)
            sum += link.Message.Length;
        return sum;
    }
}
