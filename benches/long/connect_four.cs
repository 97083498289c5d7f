// Plays Connect Four against itself, by alpha-beta search.
for (int opening = 0; opening < 7; opening++)
{
    var board = new Board();
    board.Drop(opening);
    while (!board.IsOver)
        board.Drop(board.Moves().MaxBy(column => board.ScoreOf(column, depth: 10, -1000, 1000)));
    Console.WriteLine($"opening {opening}: {board.Played} moves");
}

class Board
{
    const int Columns = 7, Rows = 6;
    static readonly int[] s_order = [3, 2, 4, 1, 5, 0, 6];
    static readonly (int X, int Y)[] s_directions = [(1, 0), (0, 1), (1, 1), (1, -1)];

    readonly sbyte[,] _cells = new sbyte[Columns, Rows];
    readonly int[] _heights = new int[Columns];
    int _longestLine;

    public int Played { get; private set; }

    public bool IsOver => _longestLine >= 4 || Played == Columns * Rows;

    public IEnumerable<int> Moves() => s_order.Where(column => _heights[column] < Rows);

    public void Drop(int column)
    {
        int row = _heights[column]++;
        _cells[column, row] = (sbyte)(1 + Played++ % 2);
        _longestLine = 0;
        foreach (var (x, y) in s_directions)
            _longestLine = Math.Max(_longestLine, 1 + Run(column, row, x, y) + Run(column, row, -x, -y));
    }

    public int ScoreOf(int column, int depth, int least, int most)
    {
        Drop(column);
        int score = _longestLine >= 4 ? 100 + depth : IsOver || depth == 0 ? _longestLine : -BestReply(depth - 1, -most, -least);
        _cells[column, --_heights[column]] = 0;
        _longestLine = 0;
        Played--;
        return score;
    }

    int BestReply(int depth, int least, int most)
    {
        foreach (int column in Moves())
        {
            least = Math.Max(least, ScoreOf(column, depth, least, most));
            if (least >= most)
                break;
        }
        return least;
    }

    int Run(int column, int row, int x, int y)
    {
        int length = 0;
        for (int c = column + x, r = row + y; c is >= 0 and < Columns && r is >= 0 and < Rows && _cells[c, r] == _cells[column, row]; c += x, r += y)
            length++;
        return length;
    }
}
