// Records, type patterns and short-lived trees: symbolic differentiation.
double total = 0;
for (int round = 0; round < 40; round++)
{
    Term term = new Product(new Sum(new X(), new Number(round)), new Product(new X(), new Sine(new Product(new X(), new X()))));
    for (int i = 0; i < 7; i++)
        term = Simplify(Derive(term));
    total += Evaluate(term, 0.5);
}
Console.WriteLine(total.ToString("F3"));

static Term Derive(Term term) => term switch
{
    X => new Number(1),
    Sum(var a, var b) => new Sum(Derive(a), Derive(b)),
    Product(var a, var b) => new Sum(new Product(Derive(a), b), new Product(a, Derive(b))),
    Sine(var a) => new Product(Derive(a), new Sine(new Sum(a, new Number(1.5)))),
    _ => new Number(0),
};

static Term Simplify(Term term) => term switch
{
    Sum(var a, var b) => (Simplify(a), Simplify(b)) switch
    {
        (Number(0), var right) => right,
        (var left, var right) when left == right => new Product(new Number(2), left),
        var (left, right) => new Sum(left, right),
    },
    Product(var a, var b) => (Simplify(a), Simplify(b)) switch
    {
        (Number(1), var right) => right,
        (Number(var left), Number(var right)) => new Number(left * right),
        var (left, right) => new Product(left, right),
    },
    _ => term,
};

static double Evaluate(Term term, double x) => term switch
{
    Number number => number.Value,
    Sum sum => Evaluate(sum.Left, x) + Evaluate(sum.Right, x),
    Product product => Evaluate(product.Left, x) * Evaluate(product.Right, x),
    Sine sine => Math.Sin(Evaluate(sine.Angle, x)),
    _ => x,
};

abstract record Term;
record X : Term;
record Number(double Value) : Term;
record Sum(Term Left, Term Right) : Term;
record Product(Term Left, Term Right) : Term;
record Sine(Term Angle) : Term;
