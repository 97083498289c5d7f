// Integrates a curve by the midpoint rule, into a total that is used after the loop.
for (int steps = 40_000_000; steps <= 120_000_000; steps += 40_000_000)
{
    double width = 1.0 / steps, area = 0;
    for (int step = 0; step < steps; step++)
    {
        double x = (step + 0.5) * width;
        area += x * x * (3 - 2 * x);
    }
    Console.Write("area ");
    Console.WriteLine((long)Math.Round(area * width * 1e6));
}
