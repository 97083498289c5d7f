// A simulation with virtual methods, properties, events and lists that change.
var random = new Random(31);
var world = new List<Entity>();
long deaths = 0;
for (int tick = 0; tick < 12_000; tick++)
{
    while (world.Count < 2000)
    {
        Entity born = random.Next(5) switch { 0 => new Walker(), 1 => new Runner(), 2 => new Plant(), 3 => new Drifter(), _ => new Rock() };
        born.Died += entity => deaths += (long)entity.Position;
        world.Add(born);
    }
    foreach (Entity entity in world)
        entity.Tick(tick);
    world.RemoveAll(entity => entity.Energy <= 0);
}
Console.WriteLine($"{deaths} {world.OfType<Walker>().Count()}");

abstract class Entity
{
    public double Position { get; protected set; }
    public int Energy { get; private set; } = 500;
    public event Action<Entity>? Died;
    protected virtual int Hunger => 1;
    protected abstract void Move(int tick);

    public void Tick(int tick)
    {
        Move(tick);
        if ((Energy -= Hunger) <= 0)
            Died?.Invoke(this);
    }
}

class Walker : Entity
{
    protected override int Hunger => 2;
    protected override void Move(int tick) => Position += 1;
}

class Runner : Walker
{
    protected override int Hunger => base.Hunger * 3;
    protected override void Move(int tick) => Position += tick % 3;
}

class Plant : Entity
{
    protected override void Move(int tick) => Position *= 0.5;
}

class Drifter : Entity
{
    protected override void Move(int tick) => Position += (tick & 4) == 0 ? 0.5 : -0.25;
}

class Rock : Entity
{
    protected override void Move(int tick) { }
}
