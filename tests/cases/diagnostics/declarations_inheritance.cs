#pragma warning disable CS0067, CS0169, CS0414, CS0649, CS8907, CS9113
abstract class Shape
{
    public int Sides;
    public int Id { get; }
    public abstract double Area { get; set; }
    public abstract void Draw();
    public virtual string Name => "shape";
    public virtual Shape Copy() => this;
    public virtual void Move(int x) { }
}

abstract class Closed : Shape
{
    public sealed override void Move(int x) { }
    public new void Draw() { }
}

class Square : Closed
{
    public override int Sides() => 4;
    public override int Id => 1;
    public override double Area { get => 1; }
    public override string Name { get => "square"; set { } }
    public override Square Copy() => this;
    public override void Move(int x) { }
    public new void Spin() { }
    public override bool Equals(object other) => false;
}

interface IStore
{
    int Count { get; set; }
    string Name { get; }
    event Action Changed;
    void Save<T>(T item) where T : class;
    void Clear();
    void Flush() { }
}

class Empty : IStore { }

class Near : IStore
{
    public int Count => 0;
    public object Name => "";
    public event Action Changed;
    public void Save<T>(T item) { }
    public static void Clear() { }
}

class Explicit : IDisposable
{
    void IDisposable.Dispose() { }
    void IDisposable.Close() { }
    void IStore.Clear() { }
    void Shape.Draw() { }
}

interface IZero<T> where T : IZero<T> { static abstract T Zero { get; } }
class Instance : IZero<Instance> { public Instance Zero => this; }

interface IBase { void Run(); }
interface ILeft : IBase { void IBase.Run() { } }
interface IRight : IBase { void IBase.Run() { } }
class Diamond : ILeft, IRight { }

class Sequence : IEnumerable<int> { public IEnumerator<int> GetEnumerator() => null; }

record Point(int X) { public bool Equals(Point other) => true; public string X { get; } = ""; public void Clone() { } }

class Program { static void Main() { } }
