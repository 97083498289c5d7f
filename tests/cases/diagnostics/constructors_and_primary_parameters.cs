class Ring
{
    Ring() : this(1) { }
    Ring(int size) : this("one") { }
    Ring(string name) : this() { }
}

class Named(string name)
{
    public override string ToString() => name;
}

class Account(string name, int balance, int unused) : Named(name)
{
    public int Opening { get; } = balance;
    public string Describe() => name + balance;
}

class Program
{

    static void Main()
    {
        int count = 1;
        Console.WriteLine(default(count));
        (int a, int b) pair = (x: count, b: 2);
        Console.WriteLine(pair);
    }
}
