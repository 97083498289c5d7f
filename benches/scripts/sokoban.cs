// Solves small Sokoban levels in the fewest moves, by breadth-first search over the positions of the player and the boxes.
string[] levels =
[
    """
    ######
    #    #
    # #@ #
    # $* #
    # .* #
    #    #
    ######
    """,
    """
    ########
    #      #
    # .**$@#
    #      #
    #####  #
    ########
    """,
    """
    ########
    ###   ##
    #.@$  ##
    ### $.##
    #.##$ ##
    # # . ##
    #$ *$$.#
    #   .  #
    ########
    """,
];

foreach (var (index, text) in levels.Index())
{
    var (moves, explored) = new Level(text).Solve();
    Console.WriteLine($"Level {index + 1}: explored {explored} positions");
    Console.WriteLine(moves is null ? "  no solution" : $"  {moves.Length} moves, {moves.Count(char.IsUpper)} pushes: {moves}");
}

readonly record struct Point(int Row, int Column) : IComparable<Point>
{
    public static Point operator +(Point a, Point b) => new(a.Row + b.Row, a.Column + b.Column);

    public int CompareTo(Point other) => (Row, Column).CompareTo((other.Row, other.Column));
}

sealed record State(Point Player, Point[] Boxes)
{
    public bool Equals(State? other) => other is not null && Player == other.Player && Boxes.SequenceEqual(other.Boxes);

    public override int GetHashCode() => Boxes.Aggregate(Player.GetHashCode(), HashCode.Combine);
}

class Level
{
    static readonly (char Name, Point Step)[] Directions = [('u', new(-1, 0)), ('d', new(1, 0)), ('l', new(0, -1)), ('r', new(0, 1))];

    readonly HashSet<Point> walls, goals;
    readonly State start;

    public Level(string text)
    {
        var cells = text.Split('\n').SelectMany((line, row) => line.Select((symbol, column) => (symbol, point: new Point(row, column)))).ToList();
        IEnumerable<Point> Find(string symbols) => cells.Where(cell => symbols.Contains(cell.symbol)).Select(cell => cell.point);
        walls = [.. Find("#")];
        goals = [.. Find(".*")];
        start = new State(Find("@").Single(), [.. Find("$*")]);
    }

    public (string? Moves, int Explored) Solve()
    {
        var cameFrom = new Dictionary<State, (State? Previous, char Move)> { [start] = (null, ' ') };
        var frontier = new Queue<State>([start]);
        while (frontier.TryDequeue(out var state))
        {
            if (state.Boxes.All(goals.Contains))
            {
                var moves = new Stack<char>();
                for (var step = cameFrom[state]; step.Previous is not null; step = cameFrom[step.Previous])
                    moves.Push(step.Move);
                return (string.Concat(moves), cameFrom.Count);
            }
            foreach (var (next, move) in Successors(state))
            {
                if (cameFrom.TryAdd(next, (state, move)))
                    frontier.Enqueue(next);
            }
        }
        return (null, cameFrom.Count);
    }

    IEnumerable<(State, char)> Successors(State state)
    {
        foreach (var (name, step) in Directions)
        {
            var target = state.Player + step;
            if (walls.Contains(target))
                continue;
            if (!state.Boxes.Contains(target))
            {
                yield return (state with { Player = target }, name);
                continue;
            }
            var beyond = target + step;
            if (walls.Contains(beyond) || state.Boxes.Contains(beyond) || IsDeadCorner(beyond))
                continue;
            var boxes = state.Boxes.Select(box => box == target ? beyond : box).Order().ToArray();
            yield return (new State(target, boxes), char.ToUpperInvariant(name));
        }
    }

    bool IsDeadCorner(Point point)
    {
        bool Blocked(int direction) => walls.Contains(point + Directions[direction].Step);
        return !goals.Contains(point) && (Blocked(0) || Blocked(1)) && (Blocked(2) || Blocked(3));
    }
}
