// Eight threads allocate, throw, lock, load types and tier up at once, and race on shared references.
// Its arguments are a seed and a number of rounds; each round ends its threads and starts new ones.
using System.Runtime.CompilerServices;

int seed = args.Length > 0 ? int.Parse(args[0]) : 1;
int rounds = args.Length > 1 ? int.Parse(args[1]) : 2;
long steps = 0;
for (int round = 0; round < rounds; round++)
{
    var workers = Enumerable.Range(0, 8).Select(id => new Worker(id, new Random(seed + 8 * round + id))).ToArray();
    var threads = workers.Select(worker => new Thread(worker.Run)).ToList();
    threads.ForEach(thread => thread.Start());
    threads.ForEach(thread => thread.Join());
    steps += workers.Sum(worker => worker.Steps);
    Check.That(Shared.Accounts.Sum(account => account.Balance) == 0, "money is kept");
    Check.That(Shared.Steps == steps, "every step is counted");
}
GC.Collect();
GC.WaitForPendingFinalizers();
Console.WriteLine($"{steps} steps, and some finalisers ran: {Tracked.Finalised > 0}");

static class Check
{
    public static void That(bool holds, string what)
    {
        if (!holds)
            Environment.FailFast("Broken: " + what);
    }
}

sealed class Node(int value, Node? left, Node? right)
{
    readonly int _value = value;
    readonly string _text = value.ToString();
    public Node? Extra;

    public static Node Grow(int value, int depth) =>
        depth == 0 ? new(value, null, null) : new(value, Grow(value + 1, depth - 1), Grow(value + 2, depth - 1));

    public void Verify()
    {
        Check.That(int.Parse(_text) == _value, "a node keeps its text");
        Check.That(left == null || left._value == _value + 1 && right!._value == _value + 2, "a node keeps its children");
        left?.Verify();
        right?.Verify();
    }
}

// Too large for registers, so it is copied in memory. A race may mix two of them, but never tear a reference.
struct Wide
{
    public Node? A, B, C, D, E, F;
    public long Number;
}

sealed class Account
{
    public long Balance;
}

sealed class Tracked(Node held)
{
    public static int Finalised;

    ~Tracked()
    {
        held.Verify();
        Interlocked.Increment(ref Finalised);
    }
}

sealed class Failure(Node held) : Exception
{
    public Node Held => held;
}

static class Shared
{
    public static readonly Node?[] Nodes = new Node?[64];
    public static readonly Wide[] Wides = new Wide[16];
    public static readonly Account[] Accounts = [new(), new(), new(), new()];
    public static readonly Queue<Node> Mailbox = new();
    public static long Steps;
}

interface ILevel
{
    int Depth { get; }
    ILevel Deeper(bool left);
}

struct Left<T>;

struct Right<T>;

sealed class Level<T>(int depth) : ILevel
{
    static readonly Node Root;
    static readonly int Runs;

    static Level()
    {
        Interlocked.Increment(ref Runs);
        Root = Node.Grow(7, 2);
    }

    public int Depth
    {
        get
        {
            Root.Verify();
            return depth * Runs;
        }
    }

    public ILevel Deeper(bool left) => left ? new Level<Left<T>>(depth + 1) : new Level<Right<T>>(depth + 1);
}

sealed class Worker(int id, Random random)
{
    const int StepsInRound = 400;

    [ThreadStatic]
    static Node? t_own;

    public int Steps;

    public void Run()
    {
        Check.That(t_own == null, "a thread starts with no thread-static values");
        Action[] kinds = [Allocate, Race, Copy, Throw, Transfer, Exchange, LoadTypes, Compute, Litter];
        for (; Steps < StepsInRound; Steps++)
        {
            t_own?.Verify();
            t_own = Fresh(1);
            kinds[random.Next(kinds.Length)]();
            Interlocked.Increment(ref Shared.Steps);
        }
    }

    Node Fresh(int depth) => Node.Grow(random.Next(1000), depth);

    ref Node? AnyNode() => ref Shared.Nodes[random.Next(Shared.Nodes.Length)];

    void Allocate()
    {
        Node tree = Fresh(random.Next(7));
        var bytes = new byte[random.Next(20) == 0 ? 100_000 : random.Next(2000)];
        Check.That(bytes.AsSpan().IndexOfAnyExcept((byte)0) < 0, "a new array is zeroed");
        bytes.AsSpan().Fill((byte)(id + 1));
        tree.Verify();
    }

    void Race()
    {
        for (int i = 0; i < 10; i++)
        {
            Node? old = Interlocked.Exchange(ref AnyNode(), Fresh(1));
            old?.Verify();
            old?.Extra?.Verify();
            AnyNode()?.Extra = Fresh(0);
        }
    }

    void Copy()
    {
        Wide[] wides = Shared.Wides;
        wides[random.Next(wides.Length)] = new Wide { A = Fresh(0), C = AnyNode(), F = Fresh(1), Number = id };
        wides[random.Next(wides.Length)] = wides[random.Next(wides.Length)];
        Array.Copy(Shared.Nodes, random.Next(32), Shared.Nodes, random.Next(32), random.Next(32));
        Array.Clear(Shared.Nodes, random.Next(60), 3);
        foreach (Wide wide in (Wide[])wides.Clone())
        {
            wide.A?.Verify();
            wide.C?.Verify();
            ((Wide)(object)wide).F?.Verify();
        }
    }

    void Throw()
    {
        int depth = random.Next(6), unwound = 0;
        try
        {
            Descend(depth, ref unwound);
        }
        catch (Failure failure) when (Fresh(1) != null)
        {
            failure.Held.Verify();
            Check.That(failure.StackTrace!.Contains(nameof(Descend)), "a trace names its method");
        }
        Check.That(unwound == depth + 1, "every finally runs");
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    void Descend(int depth, ref int unwound)
    {
        try
        {
            if (depth == 0)
                throw new Failure(Fresh(2));
            Descend(depth - 1, ref unwound);
        }
        finally
        {
            unwound++;
        }
    }

    void Transfer()
    {
        int low = random.Next(3), high = random.Next(low + 1, 4);
        lock (Shared.Accounts[low])
        lock (Shared.Accounts[high])
        {
            long before = Shared.Accounts[low].Balance;
            int hash = Shared.Accounts[low].GetHashCode();
            Fresh(3).Verify();
            lock (Shared.Accounts[low])
                Shared.Accounts[low].Balance = before - id;
            Shared.Accounts[high].Balance += id;
            Check.That(hash == Shared.Accounts[low].GetHashCode(), "a locked object keeps its hash");
        }
    }

    void Exchange()
    {
        lock (Shared.Mailbox)
        {
            Shared.Mailbox.Enqueue(Fresh(2));
            Monitor.PulseAll(Shared.Mailbox);
            if (random.Next(8) == 0)
                Monitor.Wait(Shared.Mailbox, 1);
            Shared.Mailbox.Dequeue().Verify();
        }
    }

    void LoadTypes()
    {
        ILevel level = new Level<int>(0);
        for (int depth = 1; depth <= 4 || depth <= 14 && random.Next(4) == 0; depth++)
        {
            level = level.Deeper(random.Next(2) == 0);
            Check.That(level.Depth == depth, "a static constructor runs once");
        }
    }

    void Compute()
    {
        Node held = Fresh(1);
        int[] numbers = [.. Enumerable.Range(1, 50)];
        long sum = 0;
        for (int i = 0; i < 5000; i++)
            sum += numbers[i % numbers.Length];
        Check.That(sum == 100 * 1275, "a loop computes its sum");
        held.Verify();
    }

    void Litter()
    {
        Node held = Fresh(1);
        var weak = new WeakReference<Node>(held);
        _ = new Tracked(held);
        if (random.Next(20) == 0)
            GC.Collect(random.Next(3));
        Check.That(weak.TryGetTarget(out Node? target) && target == held, "a weak reference follows its target");
    }
}
