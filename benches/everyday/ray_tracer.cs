// Floating-point structs with operators, behind an interface.
IShape[] scene = [new Floor(), .. Enumerable.Range(0, 12).Select(i => new Ball(new Vec(i % 4 * 2 - 3, 0.8, 5 + i / 4 * 2), 0.8))];
double total = 0;
const int Size = 1300;
for (int y = 0; y < Size; y++)
    for (int x = 0; x < Size; x++)
        total += Trace(new Ray(new Vec(0, 2, 0), new Vec(x / (double)Size - 0.5, 0.3 - y / (double)Size, 1).Unit), 3);
Console.WriteLine(total.ToString("F3"));

double Trace(Ray ray, int depth)
{
    (IShape? shape, double distance) nearest = (null, double.MaxValue);
    foreach (IShape shape in scene)
        if (shape.Hit(ray) is double distance && distance > 1e-6 && distance < nearest.distance)
            nearest = (shape, distance);
    if (nearest.shape is null)
        return 0.1;
    Vec point = ray.From + ray.Along * nearest.distance, normal = nearest.shape.Normal(point);
    double light = Math.Max(0, normal.Dot(new Vec(1, 2, -1).Unit));
    return depth == 0 ? light : light + 0.5 * Trace(new Ray(point, ray.Along - normal * (2 * normal.Dot(ray.Along))), depth - 1);
}

readonly record struct Vec(double X, double Y, double Z)
{
    public Vec Unit => this * (1 / Math.Sqrt(Dot(this)));
    public double Dot(Vec other) => X * other.X + Y * other.Y + Z * other.Z;
    public static Vec operator +(Vec a, Vec b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
    public static Vec operator -(Vec a, Vec b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
    public static Vec operator *(Vec a, double k) => new(a.X * k, a.Y * k, a.Z * k);
}

readonly record struct Ray(Vec From, Vec Along);

interface IShape
{
    double? Hit(Ray ray);
    Vec Normal(Vec point);
}

class Floor : IShape
{
    public double? Hit(Ray ray) => ray.Along.Y < 0 ? -ray.From.Y / ray.Along.Y : null;
    public Vec Normal(Vec point) => new(0, 1, 0);
}

class Ball(Vec centre, double radius) : IShape
{
    public double? Hit(Ray ray)
    {
        Vec offset = centre - ray.From;
        double along = offset.Dot(ray.Along), square = radius * radius - offset.Dot(offset) + along * along;
        return square < 0 ? null : along - Math.Sqrt(square);
    }

    public Vec Normal(Vec point) => (point - centre).Unit;
}
