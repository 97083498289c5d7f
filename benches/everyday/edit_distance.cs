// Dynamic programming over strings, in a two-dimensional array and in rolling rows.
var random = new Random(7);
string Word(int length) => new(Enumerable.Range(0, length).Select(_ => (char)('a' + random.Next(4))).ToArray());
long total = 0;
for (int round = 0; round < 30; round++)
    total += Distance(Word(1200), Word(1200)) + Common(Word(1200), Word(1200));
Console.WriteLine(total);

static int Distance(string a, string b)
{
    var table = new int[a.Length + 1, b.Length + 1];
    for (int i = 0; i <= a.Length; i++)
        for (int j = 0; j <= b.Length; j++)
            table[i, j] = i == 0 || j == 0
                ? i + j
                : Math.Min(Math.Min(table[i - 1, j], table[i, j - 1]) + 1, table[i - 1, j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
    return table[a.Length, b.Length];
}

static int Common(string a, string b)
{
    int[] above = new int[b.Length + 1], row = new int[b.Length + 1];
    foreach (char c in a)
    {
        for (int j = 1; j <= b.Length; j++)
            row[j] = c == b[j - 1] ? above[j - 1] + 1 : Math.Max(above[j], row[j - 1]);
        (above, row) = (row, above);
    }
    return above[b.Length];
}
