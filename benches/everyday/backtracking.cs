// Recursive search with lists, spans and nested iterators.
long total = 0;
foreach (List<int> order in Permutations([.. Enumerable.Range(0, 9)]))
    total += order[0] * order[^1];
for (int round = 0; round < 6; round++)
{
    int[] board = "800000000003600000070090200050007000000045700000100030001000068008500010090000400".Select(c => c - '0').ToArray();
    total += Solve(board, 0) ? board[80 - round] : -1;
}
Console.WriteLine(total);

static IEnumerable<List<int>> Permutations(List<int> items)
{
    if (items.Count == 0)
        yield return [];
    foreach (int first in items)
        foreach (List<int> rest in Permutations(items.Where(item => item != first).ToList()))
            yield return [first, .. rest];
}

static bool Solve(Span<int> board, int cell)
{
    if (cell == 81)
        return true;
    if (board[cell] != 0)
        return Solve(board, cell + 1);
    for (int digit = 1; digit <= 9; digit++)
    {
        if (!Fits(board, cell / 9, cell % 9, digit))
            continue;
        board[cell] = digit;
        if (Solve(board, cell + 1))
            return true;
        board[cell] = 0;
    }
    return false;
}

static bool Fits(ReadOnlySpan<int> board, int row, int column, int digit)
{
    for (int i = 0; i < 9; i++)
        if (board[row * 9 + i] == digit || board[i * 9 + column] == digit || board[(row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3] == digit)
            return false;
    return true;
}
