// Lets heat spread through a plate, and finds its hottest and coolest points as it goes.
var plate = new Plate(300, 300);
var random = new Random(9);
double spread = 0;
for (int step = 0; step < 20_000; step++)
{
    plate.Heat(random.Next(1, 299), random.Next(1, 299), 50);
    plate.Advance(0.2f);
    if (step % 100 == 0)
        spread += plate.Spread();
}
Console.WriteLine($"{spread:F2}");

class Plate(int width, int height)
{
    float[,] _now = new float[height, width];
    float[,] _next = new float[height, width];

    public void Heat(int x, int y, float degrees) => _now[y, x] += degrees;

    public void Advance(float rate)
    {
        for (int y = 1; y < height - 1; y++)
        {
            for (int x = 1; x < width - 1; x++)
            {
                float around = _now[y - 1, x] + _now[y + 1, x] + _now[y, x - 1] + _now[y, x + 1];
                _next[y, x] = _now[y, x] + rate * (around - 4 * _now[y, x]) + 0.001f;
            }
        }
        (_now, _next) = (_next, _now);
    }

    public float Spread()
    {
        float least = float.MaxValue, most = float.MinValue;
        foreach (float degrees in _now)
        {
            least = Math.Min(least, degrees);
            most = Math.Max(most, degrees);
        }
        return most - least;
    }
}
