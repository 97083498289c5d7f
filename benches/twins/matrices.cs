// Multiplies jagged matrices of doubles.
const int Size = 300;
double[][] left = Matrix(10), right = Matrix(10), product = Matrix(1);
for (int round = 0; round < 80; round++)
    AddProduct(left, right, product);
Console.WriteLine((long)product[Size / 2].Sum());

static double[][] Matrix(int limit)
{
    var rows = new double[Size][];
    for (int i = 0; i < Size; i++)
    {
        rows[i] = new double[Size];
        for (int j = 0; j < Size; j++)
            rows[i][j] = Seeded.Next(limit);
    }
    return rows;
}

static void AddProduct(double[][] a, double[][] b, double[][] c)
{
    for (int i = 0; i < a.Length; i++)
    {
        for (int k = 0; k < a.Length; k++)
        {
            for (int j = 0; j < a.Length; j++)
                c[i][j] += a[i][k] * b[k][j];
        }
    }
}

static class Seeded
{
    static uint s_state = 1;

    public static int Next(int limit)
    {
        s_state = s_state * 1664525 + 1013904223;
        return (int)(s_state >> 8) % limit;
    }
}
