using System;
using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>
/// A backtracking machine with its own stack. Every change to a register is logged on a trail, so going back to a
/// choice undoes the counts and the captures made since.
/// </summary>
internal sealed class Interpreter(CaptureLog captures)
{
    private const int Failed = -1;
    private const int Interrupted = -2;
    private const int UsualSize = 16;

    private int[] _registers = new int[UsualSize];
    private Choice[] _choices = new Choice[UsualSize];
    private int _choiceCount;
    private Change[] _trail = new Change[UsualSize];
    private int _trailLength;

    /// <summary>The last place that this try rules out as the start of a match.</summary>
    private int _ruledOut;

    public Outcome Find(Program program, ref Search search, int start)
    {
        Prepare(program);
        int noCaptures = captures.Length;
        search.LastCandidate = start;
        while (true)
        {
            start = NextCandidate(program, ref search, start);
            if ((uint)start > (uint)search.Text.Length)
                return Outcome.NotFound;
            _ruledOut = start;
            int end = Run(program.Code, ref search, 0, start);
            if (end == Interrupted)
            {
                search.Start = start;
                return Outcome.Interrupted;
            }
            if (end != Failed)
            {
                search.Start = Math.Min(start, end);
                search.End = Math.Max(start, end);
                return Outcome.Found;
            }
            if (program.IsAnchored)
                return Outcome.NotFound;
            _trailLength = 0;
            captures.Rewind(noCaptures);
            start = _ruledOut + program.Step;
        }
    }

    private void Prepare(Program program)
    {
        if (_registers.Length < program.Registers)
            _registers = new int[program.Registers];
        if (_choices.Length > Workspace.LargestKept)
            _choices = new Choice[UsualSize];
        if (_trail.Length > Workspace.LargestKept)
            _trail = new Change[UsualSize];
        _choiceCount = 0;
        _trailLength = 0;
    }

    /// <summary>The first place from a position on where a match may start. It may lie outside the text.</summary>
    private static int NextCandidate(Program program, ref Search search, int position)
    {
        if (program.Plan?.Landmark is { } landmark)
            return landmark.NextCandidate(ref search, position);
        return program.Prefilter?.NextCandidate(ref search, position, program.Step) ?? position;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool Admits(Instruction instruction, ref Search search, int position)
    {
        int c = search.Next(position, instruction.Step);
        return c >= 0 && instruction.Set.Contains((char)c);
    }

    /// <summary>Where the match from an instruction to its Accept ends. It leaves no choices behind.</summary>
    private int Run(Instruction[] code, ref Search search, int next, int position)
    {
        int floor = _choiceCount;
        while (position != Interrupted && !search.Spend(1, position))
        {
            Instruction instruction = code[next++];
            int step = instruction.Step;
            switch (instruction.Operation)
            {
                case Operation.Char:
                    position = search.Next(position, step) == instruction.Char ? position + step : Failed;
                    break;
                case Operation.Set:
                    position = Admits(instruction, ref search, position) ? position + step : Failed;
                    break;
                case Operation.Run:
                    position = BeginRun(instruction, ref search, next, position);
                    break;
                case Operation.Fork:
                    if (instruction.Node.Opening?.Allows(search.Next(position, step)) != false)
                        Offer(instruction.Target, position, position);
                    else
                        next = instruction.Target;
                    break;
                case Operation.Jump:
                    next = instruction.Target;
                    break;
                case Operation.Mark:
                    Write(instruction.Register, position);
                    break;
                case Operation.Capture:
                    position = Capture(instruction, position) ? position : Failed;
                    break;
                case Operation.EnterLoop:
                    Write(instruction.Register, 0);
                    break;
                case Operation.Loop:
                    next = Loop(instruction, next, position);
                    break;
                case Operation.Iterate:
                    Write(instruction.Register, _registers[instruction.Register] + 1);
                    Write(instruction.Register + 1, position);
                    break;
                case Operation.Test:
                    (next, position) = Test(code, ref search, next, position);
                    break;
                case Operation.GroupTest:
                    next = captures.Has(instruction.Node.Group) ? next : instruction.Otherwise;
                    break;
                case Operation.Backreference:
                    position = search.MatchReference(instruction.Node, position, step);
                    break;
                case Operation.Anchor:
                    position = search.IsAt(instruction.Node.Anchor, position) ? position : Failed;
                    break;
                default:
                    _choiceCount = floor;
                    return position;
            }
            while (position == Failed)
            {
                if (_choiceCount == floor)
                    return Failed;
                next = _choices[_choiceCount - 1].Next;
                position = Backtrack(code, ref search);
            }
        }
        return Interrupted;
    }

    /// <summary>
    /// Takes as many characters as the run tries first, and leaves one choice for all its other lengths.
    /// </summary>
    private int BeginRun(Instruction run, ref Search search, int next, int position)
    {
        Node node = run.Node;
        int step = run.Step;
        ReadOnlySpan<char> text = search.Text;
        int most = Math.Min(node.Max, step > 0 ? text.Length - position : position);
        int wanted = node.IsLazy ? Math.Min(node.Min, most) : most;
        int count = 0;
        for (int at = step > 0 ? position : position - 1; count < wanted && run.Set.Contains(text[at]); at += step)
            count++;
        int reached = position + count * step;
        if (search.Spend(count, reached))
            return Interrupted;
        if (node.IsLeading)
            _ruledOut = reached;
        if (count < node.Min)
            return Failed;
        int limit = position + (node.IsLazy ? most : node.Min) * step;
        if (reached != limit && !node.IsPossessive)
            Offer(next, reached, limit);
        return reached;
    }

    private int Backtrack(Instruction[] code, ref Search search)
    {
        ref Choice choice = ref _choices[_choiceCount - 1];
        Undo(choice.Trail, choice.Captures);
        if (choice.Position != choice.Limit)
        {
            Instruction run = code[choice.Next - 1];
            if (run.Node.IsLazy && !Admits(run, ref search, choice.Position))
            {
                _choiceCount--;
                return Failed;
            }
            choice.Position += choice.Limit > choice.Position ? 1 : -1;
            if (run.Node.IsLeading && run.Node.IsLazy)
                _ruledOut = choice.Position;
        }
        if (choice.Position == choice.Limit)
            _choiceCount--;
        return choice.Position;
    }

    /// <summary>An iteration that matched nothing is the last.</summary>
    private int Loop(Instruction loop, int body, int position)
    {
        int count = _registers[loop.Register];
        if (count < loop.Node.Min)
            return body;
        if (count >= loop.Node.Max || (count > 0 && _registers[loop.Register + 1] == position))
            return loop.Target;
        Offer(loop.Node.IsLazy ? body : loop.Target, position, position);
        return loop.Node.IsLazy ? loop.Target : body;
    }

    private (int Next, int Position) Test(Instruction[] code, ref Search search, int body, int position)
    {
        Instruction test = code[body - 1];
        int trail = _trailLength;
        int captured = captures.Length;
        int end = Run(code, ref search, body, position);
        if (end == Interrupted)
            return (body, Interrupted);
        if (end == Failed || test.Node.IsNegated)
            Undo(trail, captured);
        if ((end == Failed) == test.Node.IsNegated)
            return (test.Target, test.Node.Kind == NodeKind.Atomic ? end : position);
        return (test.Otherwise, test.Otherwise < 0 ? Failed : position);
    }

    private bool Capture(Instruction capture, int to)
    {
        Node node = capture.Node;
        int from = _registers[capture.Register];
        int start = Math.Min(from, to);
        int end = Math.Max(from, to);
        if (node.Balanced != Node.NoGroup)
            return captures.Balance(node.Balanced, node.Group, start, end);
        captures.Add(node.Group, start, end);
        return true;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Offer(int next, int position, int limit)
    {
        if (_choiceCount == _choices.Length)
            _choices = Workspace.Doubled(_choices, _choiceCount);
        _choices[_choiceCount++] = new Choice
        {
            Next = next,
            Position = position,
            Limit = limit,
            Trail = _trailLength,
            Captures = captures.Length,
        };
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Write(int register, int value)
    {
        if (_trailLength == _trail.Length)
            _trail = Workspace.Doubled(_trail, _trailLength);
        _trail[_trailLength++] = new Change { Register = register, Before = _registers[register] };
        _registers[register] = value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Undo(int trail, int captured)
    {
        while (_trailLength > trail)
        {
            Change change = _trail[--_trailLength];
            _registers[change.Register] = change.Before;
        }
        captures.Rewind(captured);
    }

    /// <summary>Another way on. For a run, it stands for each position after Position up to Limit.</summary>
    private struct Choice
    {
        public int Next;
        public int Position;
        public int Limit;
        public int Trail;
        public int Captures;
    }

    private struct Change
    {
        public int Register;
        public int Before;
    }
}
