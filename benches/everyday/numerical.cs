// Floating-point loops: the spectral norm, a stencil over jagged arrays, and an integral.
const int Size = 1000;
double[] u = Enumerable.Repeat(1.0, Size).ToArray(), v = new double[Size];
for (int round = 0; round < 20; round++)
{
    Multiply(u, v, (i, j) => 1.0 / ((i + j) * (i + j + 1) / 2 + i + 1));
    Multiply(v, u, (i, j) => 1.0 / ((i + j) * (i + j + 1) / 2 + j + 1));
}
double[][] grid = Enumerable.Range(0, 300).Select(y => Enumerable.Range(0, 300).Select(x => (double)(x * y % 7)).ToArray()).ToArray();
double[][] next = grid.Select(row => (double[])row.Clone()).ToArray();
for (int round = 0; round < 800; round++)
{
    for (int y = 1; y < 299; y++)
        for (int x = 1; x < 299; x++)
            next[y][x] = 0.25 * (grid[y - 1][x] + grid[y + 1][x] + grid[y][x - 1] + grid[y][x + 1]);
    (grid, next) = (next, grid);
}
double area = 0;
for (int i = 1; i <= 3_000_000; i++)
    area += Math.Sin(i * 1e-6) * Math.Exp(-i * 1e-6) + Math.Pow(i, 0.3) * 1e-6;
Console.WriteLine($"{u[0] / v[0]:F6} {grid[150][150]:F6} {area:F3}");

static void Multiply(double[] from, double[] to, Func<int, int, double> entry)
{
    for (int i = 0; i < to.Length; i++)
    {
        double sum = 0;
        for (int j = 0; j < from.Length; j++)
            sum += entry(i, j) * from[j];
        to[i] = sum;
    }
}
