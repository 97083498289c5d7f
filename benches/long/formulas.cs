// Evolves arithmetic formulas to fit a curve. Each is a tree of objects that evaluate themselves.
var random = new Random(3);
(double X, double Y)[] points = [.. Enumerable.Range(0, 200).Select(i => i / 50.0 - 2).Select(x => (x, x * x * x - 2 * x + 1))];

double total = 0;
for (int trial = 0; trial < 20; trial++)
{
    List<Formula> population = [.. Enumerable.Range(0, 300).Select(_ => Grow(5))];
    for (int generation = 0; generation < 60; generation++)
    {
        List<Formula> fittest = [.. population.OrderBy(Error).Take(60)];
        population = [.. fittest, .. Enumerable.Range(0, 240).Select(_ => Mutate(fittest[random.Next(fittest.Count)], 5))];
    }
    total += population.Min(Error);
}
Console.WriteLine($"error {total:F4}");

double Error(Formula formula)
{
    double sum = 0;
    foreach (var (x, y) in points)
        sum += Math.Abs(formula.At(x) - y);
    return sum;
}

Formula Grow(int depth) => random.Next(depth == 0 ? 2 : 12) switch
{
    0 => new Constant(random.Next(-3, 4)),
    1 => new Variable(),
    < 6 => new Sum(Grow(depth - 1), Grow(depth - 1)),
    < 8 => new Difference(Grow(depth - 1), Grow(depth - 1)),
    _ => new Product(Grow(depth - 1), Grow(depth - 1)),
};

Formula Mutate(Formula formula, int depth) => formula switch
{
    Pair pair when random.Next(5) < 2 => pair with { Left = Mutate(pair.Left, depth - 1) },
    Pair pair when random.Next(3) < 2 => pair with { Right = Mutate(pair.Right, depth - 1) },
    _ => Grow(depth),
};

abstract record Formula
{
    public abstract double At(double x);
}

record Constant(double Value) : Formula
{
    public override double At(double x) => Value;
}

record Variable : Formula
{
    public override double At(double x) => x;
}

abstract record Pair(Formula Left, Formula Right) : Formula;

record Sum(Formula Left, Formula Right) : Pair(Left, Right)
{
    public override double At(double x) => Left.At(x) + Right.At(x);
}

record Difference(Formula Left, Formula Right) : Pair(Left, Right)
{
    public override double At(double x) => Left.At(x) - Right.At(x);
}

record Product(Formula Left, Formula Right) : Pair(Left, Right)
{
    public override double At(double x) => Left.At(x) * Right.At(x);
}
