using System;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>
/// A backtracking machine with its own stack. Every change to a register is logged on a trail, so going back to a
/// choice undoes the captures and counts made since.
/// </summary>
internal sealed class Matcher
{
    private const int Failed = -1;
    private const int NoCapture = -1;
    private readonly Program _program;
    private readonly Regex _regex;
    private readonly int[] _registers;
    private Choice[] _choices = new Choice[16];
    private int _choiceCount;
    private Change[] _trail = new Change[16];
    private int _trailLength;
    private Captured[] _captures = new Captured[8];
    private string _text;
    private int _first;
    private int _end;
    private int _searchStart;
    private long _deadline;
    private int _backtracks;

    public Matcher(Program program, Regex regex)
    {
        _program = program;
        _regex = regex;
        _registers = new int[program.Registers];
        for (int i = 0; i < program.Groups; i++)
            _registers[i] = NoCapture;
    }

    public int Start { get; private set; }

    public int End { get; private set; }

    /// <summary>
    /// Looks for a match in the text from `first` to `end`, trying each place from `position` on. `\G` is
    /// `searchStart`.
    /// </summary>
    public bool Search(string text, int first, int end, int searchStart, int position)
    {
        _text = text;
        _first = first;
        _end = end;
        _searchStart = searchStart;
        _deadline = _regex.MatchTimeout.Ticks < 0
            ? long.MaxValue
            : Environment.TickCount64 + _regex.MatchTimeout.Ticks / TimeSpan.TicksPerMillisecond;
        Instruction lead = _program.Code[0];
        int step = _regex.RightToLeft ? -1 : 1;
        bool isAnchored = step > 0 && lead.Operation == Operation.Anchor && lead.Node.Anchor == Anchor.TextStart;
        Opening opening = _program.Opening;
        for (; position >= first && position <= end; position += step)
        {
            if (!isAnchored && !opening.Admits(position < end ? text[position] : -1))
                continue;
            Undo(0);
            int finish = Run(0, position);
            if (finish != Failed)
            {
                Start = Math.Min(position, finish);
                End = Math.Max(position, finish);
                return true;
            }
            if (isAnchored)
                break;
        }
        return false;
    }

    /// <summary>The start and the end of each capture of a group in the last match, oldest first.</summary>
    public int[] CapturesOf(int group)
    {
        int count = 0;
        for (int i = _registers[group]; i != NoCapture; i = _captures[i].Previous)
            count += 2;
        int[] bounds = count == 0 ? Array.Empty<int>() : new int[count];
        for (int i = _registers[group]; i != NoCapture; i = _captures[i].Previous)
        {
            bounds[--count] = _captures[i].End;
            bounds[--count] = _captures[i].Start;
        }
        return bounds;
    }

    /// <summary>The character that a step from a position passes over, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Next(int position, int step) =>
        step > 0 ? (position < _end ? _text[position] : -1) : (position > _first ? _text[position - 1] : -1);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool Admits(Instruction instruction, int position)
    {
        int c = Next(position, instruction.Step);
        return c >= 0 && instruction.Set.Contains((char)c);
    }

    /// <summary>Where the match from an instruction to its Accept ends. It leaves no choices behind.</summary>
    private int Run(int next, int position)
    {
        Instruction[] code = _program.Code;
        int floor = _choiceCount;
        while (true)
        {
            Instruction instruction = code[next++];
            switch (instruction.Operation)
            {
                case Operation.Char:
                    position = Next(position, instruction.Step) == instruction.Char ? position + instruction.Step : Failed;
                    break;
                case Operation.Set:
                    position = Admits(instruction, position) ? position + instruction.Step : Failed;
                    break;
                case Operation.Run:
                    position = BeginRun(instruction, next, position);
                    break;
                case Operation.Fork:
                    if (instruction.Opening.Admits(Next(position, 1)))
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
                    position = Capture(instruction.Node, _registers[instruction.Register], position) ? position : Failed;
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
                    next = Test(instruction, next, ref position);
                    break;
                case Operation.GroupTest:
                    next = _registers[instruction.Node.Group] == NoCapture ? instruction.Otherwise : next;
                    break;
                case Operation.Backreference:
                    position = Backreference(instruction, position);
                    break;
                case Operation.Anchor:
                    position = IsAt(instruction.Node.Anchor, position) ? position : Failed;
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
                position = Backtrack();
            }
        }
    }

    /// <summary>Takes as many characters as the run tries first, and leaves one choice for all its other lengths.</summary>
    private int BeginRun(Instruction run, int next, int position)
    {
        Node node = run.Node;
        int step = run.Step, count = 0;
        int most = Math.Min(node.Max, step > 0 ? _end - position : position - _first);
        int wanted = node.IsLazy ? Math.Min(node.Min, most) : most;
        for (int at = step > 0 ? position : position - 1; count < wanted && run.Set.Contains(_text[at]); at += step)
            count++;
        if (count < node.Min)
            return Failed;
        int reached = position + count * step, limit = position + (node.IsLazy ? most : node.Min) * step;
        if (reached != limit)
            Offer(next, reached, limit);
        return reached;
    }

    private int Backtrack()
    {
        if ((++_backtracks & 0xFFFF) == 0 && Environment.TickCount64 > _deadline)
            throw new RegexMatchTimeoutException(_text, _regex.ToString(), _regex.MatchTimeout);
        ref Choice choice = ref _choices[_choiceCount - 1];
        Undo(choice.Trail);
        if (choice.Position != choice.Limit)
        {
            Instruction run = _program.Code[choice.Next - 1];
            if (run.Node.IsLazy && !Admits(run, choice.Position))
            {
                _choiceCount--;
                return Failed;
            }
            choice.Position += choice.Limit > choice.Position ? 1 : -1;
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

    private int Test(Instruction test, int body, ref int position)
    {
        int trail = _trailLength, end = Run(body, position);
        if (end == Failed || test.Node.IsNegated)
            Undo(trail);
        if ((end == Failed) == test.Node.IsNegated)
        {
            position = test.Node.Kind == NodeKind.Atomic ? end : position;
            return test.Target;
        }
        position = test.Otherwise < 0 ? Failed : position;
        return test.Otherwise;
    }

    private bool Capture(Node node, int from, int to)
    {
        int start = Math.Min(from, to), end = Math.Max(from, to);
        if (node.Balanced != Node.NoGroup)
        {
            if (_registers[node.Balanced] == NoCapture)
                return false;
            Captured other = _captures[_registers[node.Balanced]];
            Write(node.Balanced, other.Previous);
            int laterStart = Math.Max(start, other.Start), earlierEnd = Math.Min(end, other.End);
            start = Math.Min(laterStart, earlierEnd);
            end = Math.Max(laterStart, earlierEnd);
        }
        if (node.Group == Node.NoGroup)
            return true;
        int index = _registers[_program.CaptureCount];
        if (index == _captures.Length)
            _captures = Blocks.Resized(_captures, index, index * 2);
        _captures[index] = new Captured { Start = start, End = end, Previous = _registers[node.Group] };
        Write(_program.CaptureCount, index + 1);
        Write(node.Group, index);
        return true;
    }

    private int Backreference(Instruction reference, int position)
    {
        int index = _registers[reference.Node.Group];
        if (index == NoCapture)
            return (_regex.Options & RegexOptions.ECMAScript) != 0 ? position : Failed;
        int length = _captures[index].End - _captures[index].Start, start = reference.Step > 0 ? position : position - length;
        if (start < _first || start > _end - length)
            return Failed;
        for (int i = 0; i < length; i++)
        {
            char left = _text[_captures[index].Start + i], right = _text[start + i];
            if (left != right && !(reference.Node.IgnoresCase && char.ToLowerInvariant(left) == char.ToLowerInvariant(right)))
                return Failed;
        }
        return position + length * reference.Step;
    }

    private bool IsAt(Anchor anchor, int position)
    {
        int before = Next(position, -1), after = Next(position, 1);
        switch (anchor)
        {
            case Anchor.TextStart:
                return before < 0;
            case Anchor.TextEnd:
                return after < 0;
            case Anchor.TextEndOrLastNewline:
                return after < 0 || (after == '\n' && position + 1 == _end);
            case Anchor.LineStart:
                return before < 0 || before == '\n';
            case Anchor.LineEnd:
                return after < 0 || after == '\n';
            case Anchor.SearchStart:
                return position == _searchStart;
            default:
                bool isBoundary = (before >= 0 && CharSet.IsWord((char)before)) != (after >= 0 && CharSet.IsWord((char)after));
                return isBoundary == (anchor == Anchor.WordBoundary);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Offer(int next, int position, int limit)
    {
        if (_choiceCount == _choices.Length)
            _choices = Blocks.Resized(_choices, _choiceCount, _choiceCount * 2);
        _choices[_choiceCount++] = new Choice { Next = next, Position = position, Limit = limit, Trail = _trailLength };
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Write(int register, int value)
    {
        if (_trailLength == _trail.Length)
            _trail = Blocks.Resized(_trail, _trailLength, _trailLength * 2);
        _trail[_trailLength++] = new Change { Register = register, Before = _registers[register] };
        _registers[register] = value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Undo(int length)
    {
        while (_trailLength > length)
        {
            Change change = _trail[--_trailLength];
            _registers[change.Register] = change.Before;
        }
    }

    /// <summary>Another way on. For a run, it stands for each position after Position up to Limit.</summary>
    private struct Choice
    {
        public int Next;
        public int Position;
        public int Limit;
        public int Trail;
    }

    private struct Change
    {
        public int Register;
        public int Before;
    }

    private struct Captured
    {
        public int Start;
        public int End;
        public int Previous;
    }
}
