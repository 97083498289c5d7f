// Each auto-property is a method in IL, and a plain load in machine code:
//
//     minics il examples/vector.cs --method Vector.Dot
//     minics asm examples/vector.cs --method Vector.Dot
class Vector
{
    public double X { get; }
    public double Y { get; }
    public double Z { get; }

    public Vector(double x, double y, double z)
    {
        X = x;
        Y = y;
        Z = z;
    }

    public double Dot(Vector other) => X * other.X + Y * other.Y + Z * other.Z;

    public Vector Plus(Vector other) => new Vector(X + other.X, Y + other.Y, Z + other.Z);
}

static class Program
{
    static void Main()
    {
        Vector step = new Vector(1, 0.5, 0.25);
        Vector position = new Vector(0, 0, 0);
        double travelled = 0;
        for (int i = 0; i < 100000; i++)
        {
            position = position.Plus(step);
            travelled += position.Dot(step);
        }
        Console.WriteLine($"at ({position.X}, {position.Y}, {position.Z}), sum {travelled}");
    }
}
