// A hot loop keeps its meaning when a rare path changes what the loop reads, calls or throws.
var machine = new Machine();
Func<int, int>[] steps = [n => n + 1, n => n * 3, n => n ^ 0x55, Machine.Halve];
long total = 0;
for (int round = 0; round < 400; round++)
{
    machine.Step = steps[round % (round < 300 ? 2 : 4)];
    machine.Shape = round % 3 == 0 ? new Square() : new Strip();
    machine.Swap = round % 50 == 49 ? steps[round / 50 % 4] : null;
    total = total * 31 + machine.Apply(500);
    total = total * 31 + machine.Measure(500);
    total = total * 31 + machine.Gather(700);
    total = total * 31 + machine.Guarded(600, failAt: round > 350 ? round : -1);
    if (round % 100 == 99)
        Console.WriteLine($"{total} {machine.Effects}");
}

class Machine
{
    public Func<int, int> Step = Halve;
    public Func<int, int>? Swap;
    public Shape Shape = new Square();
    public int Effects;
    int[] _table = [1, 2, 3, 4, 5];

    public static int Halve(int n) => n / 2;

    public long Apply(int count)
    {
        long sum = 0;
        for (int i = 0; i < count; i++)
        {
            sum += Step(i);
            Effects++;
            if (i == 333)
                Exchange();
        }
        return sum;
    }

    public long Measure(int count)
    {
        long sum = 0;
        for (int i = 0; i < count; i++)
            sum += Shape.Area(this, i) + _table.Length;
        return sum;
    }

    public long Gather(int count)
    {
        var items = new List<int>();
        for (int i = 0; i < count; i++)
        {
            items.Add(_table[i % _table.Length]);
            if (i % 211 == 210)
                Lengthen(i);
        }
        return items.Sum();
    }

    public long Guarded(int count, int failAt)
    {
        long sum = 0;
        int i = 0;
        try
        {
            for (; i < count; i++)
            {
                sum += i;
                if (i == failAt || i == 400)
                    sum += Check(i, failAt);
                sum ^= Step(i);
            }
        }
        catch (InvalidOperationException)
        {
            sum = -sum;
        }
        finally
        {
            Effects += i;
        }
        return sum;
    }

    static int Check(int i, int failAt) => i == failAt ? throw new InvalidOperationException() : 7;

    void Exchange() => Step = Swap ?? Step;

    void Lengthen(int item) => _table = _table.Length > 20 ? [item] : [.. _table, item];
}

abstract class Shape
{
    public abstract int Area(Machine machine, int side);
}

class Square : Shape
{
    public override int Area(Machine machine, int side) => side * side;
}

class Strip : Shape
{
    public override int Area(Machine machine, int side)
    {
        if (side == 444 && machine.Swap != null)
            machine.Shape = new Square();
        return side;
    }
}
