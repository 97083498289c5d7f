using System;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>
/// A backtracking machine with its own stack. Every change to a register is logged on a trail, so going back to a
/// choice undoes the captures and counts made since.
///
/// It is the quicker machine for `NonBacktracking` too, for as long as its work stays in proportion to the text that it
/// has reached. Past that it hands the search to LinearMatcher, which finds the same match.
/// </summary>
internal sealed class Matcher : ICaptures
{
    private const int Failed = -1;
    private const int NoCapture = -1;

    /// <summary>The steps between two looks at the clock and at the allowance.</summary>
    private const int StepsPerCheck = 2048;

    /// <summary>The steps that `NonBacktracking` allows for each character reached.</summary>
    private const int StepsPerCharacter = 32;

    private readonly Program _program;
    private readonly Regex _regex;
    private readonly bool _isLinear;
    private readonly int[] _registers;
    private Choice[] _choices = new Choice[16];
    private int _choiceCount;
    private Change[] _trail = new Change[16];
    private int _trailLength;
    private Captured[] _captures = new Captured[8];
    private Subject _subject;
    private Deadline _deadline;
    private int _stepsToCheck;
    private long _stepsTaken;
    private bool _hasGivenUp;
    private LinearMatcher _linear;

    public Matcher(Program program, Regex regex)
    {
        _program = program;
        _regex = regex;
        _isLinear = (regex.Options & RegexOptions.NonBacktracking) != 0;
        _subject.IsScript = (regex.Options & RegexOptions.ECMAScript) != 0;
        _registers = new int[program.Registers];
        for (int i = 0; i < program.Groups; i++)
            _registers[i] = NoCapture;
    }

    /// <summary>The bounds of the last match.</summary>
    public int Start { get; private set; }

    public int End { get; private set; }

    /// <summary>Looks for the first match from a position on, in the text from `first` to `end`.</summary>
    public bool Search(string text, int first, int end, int position)
    {
        Begin(text, first, end, position);
        return SearchFrom(position);
    }

    /// <summary>Looks for the match after one. An empty match is not found twice.</summary>
    public bool SearchAfter(string text, int first, int end, int matchStart, int matchEnd)
    {
        int position = _program.Step > 0 ? matchEnd : matchStart;
        Begin(text, first, end, position);
        return SearchFrom(matchStart == matchEnd ? position + _program.Step : position);
    }

    public bool SearchAgain() => SearchAfter(_subject.Text, _subject.First, _subject.End, Start, End);

    public bool TryGetLast(int group, out int start, out int end)
    {
        int index = _registers[group];
        start = group == 0 ? Start : index == NoCapture ? 0 : _captures[index].Start;
        end = group == 0 ? End : index == NoCapture ? 0 : _captures[index].End;
        return group == 0 || index != NoCapture;
    }

    /// <summary>
    /// The start and the end of each capture of a group in the last match, oldest first. `NonBacktracking` keeps only
    /// the last.
    /// </summary>
    public int[] CapturesOf(int group)
    {
        int count = 0;
        for (int i = _registers[group]; i != NoCapture && !(_isLinear && count > 0); i = _captures[i].Previous)
            count += 2;
        int[] bounds = count == 0 ? Array.Empty<int>() : new int[count];
        for (int i = _registers[group]; count > 0; i = _captures[i].Previous)
        {
            bounds[--count] = _captures[i].End;
            bounds[--count] = _captures[i].Start;
        }
        return bounds;
    }

    /// <summary>Lets go of the text, which may be large.</summary>
    public void Forget() => _subject.Text = null;

    private void Begin(string text, int first, int end, int searchStart)
    {
        _subject.Text = text;
        _subject.First = first;
        _subject.End = end;
        _subject.SearchStart = searchStart;
        _deadline = new Deadline(_regex);
        _stepsToCheck = StepsPerCheck;
        _stepsTaken = 0;
        _hasGivenUp = false;
    }

    private bool SearchFrom(int position)
    {
        for (; position >= _subject.First && position <= _subject.End; position += _program.Step)
        {
            position = NextCandidate(position);
            Undo(0);
            int finish = Run(0, position);
            if (_hasGivenUp)
                return SearchLinearly(position);
            if (finish != Failed)
            {
                Start = Math.Min(position, finish);
                End = Math.Max(position, finish);
                return true;
            }
            if (_program.IsAnchored)
                break;
            if (_program.LeadingRun != null)
                position += RunLength(_program.LeadingRun, position, 1, _subject.End - position);
        }
        return false;
    }

    /// <summary>The first place from a position on where a match may start, or else the end.</summary>
    private int NextCandidate(int position)
    {
        Opening opening = _program.Opening;
        if (opening.IsOpen || _program.IsAnchored)
            return position;
        ReadOnlySpan<char> rest = _subject.Text.AsSpan(position, _subject.End - position);
        if (_program.Prefix.Length > 0)
            return rest.IndexOf(_program.Prefix) is >= 0 and var found ? position + found : _subject.End;
        int skipped = 0;
        while (skipped < rest.Length && !opening.Admits(rest[skipped]))
            skipped++;
        return position + skipped;
    }

    private bool SearchLinearly(int position)
    {
        _linear ??= new LinearMatcher(_program.Root, _program.Groups);
        int[] bounds = _linear.Search(_subject, position, _deadline);
        if (bounds == null)
            return false;
        Undo(0);
        Start = bounds[0];
        End = bounds[1];
        for (int group = 1; group < _program.Groups; group++)
        {
            if (bounds[2 * group] >= 0)
                Record(group, bounds[2 * group], bounds[2 * group + 1]);
        }
        return true;
    }

    /// <summary>
    /// Throws if time is up, and gives up if `NonBacktracking` has done too much work to get this far.
    /// </summary>
    private void Check(int position)
    {
        _stepsTaken += StepsPerCheck - _stepsToCheck;
        _stepsToCheck = StepsPerCheck;
        _deadline.Check(_subject.Text);
        _hasGivenUp |= _isLinear && _stepsTaken > (long)StepsPerCharacter * (position - _subject.SearchStart);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Next(int position, int step) => _subject.Next(position, step);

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
            if (--_stepsToCheck < 0)
            {
                Check(position);
                if (_hasGivenUp)
                {
                    _choiceCount = floor;
                    return Failed;
                }
            }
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
                    position = _subject.IsAt(instruction.Node.Anchor, position) ? position : Failed;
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
        int step = run.Step;
        int most = Math.Min(node.Max, step > 0 ? _subject.End - position : position - _subject.First);
        int count = RunLength(run.Set, position, step, node.IsLazy ? Math.Min(node.Min, most) : most);
        if (count < node.Min)
            return Failed;
        int reached = position + count * step;
        int limit = position + (node.IsLazy ? most : node.Min) * step;
        if (reached != limit)
            Offer(next, reached, limit);
        return reached;
    }

    private int RunLength(CharSet set, int position, int step, int most)
    {
        string text = _subject.Text;
        int count = 0;
        for (int at = step > 0 ? position : position - 1; count < most && set.Contains(text[at]); at += step)
            count++;
        _stepsToCheck -= count;
        return count;
    }

    /// <summary>Shortens a greedy run to where what follows it can start.</summary>
    private int GiveBack(Opening following, int position, int limit)
    {
        string text = _subject.Text;
        while (position > limit && !following.Admits(text[position]))
            position--;
        return position;
    }

    private int Backtrack()
    {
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
            if (!run.Node.IsLazy)
                choice.Position = GiveBack(run.Opening, choice.Position, choice.Limit);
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
        if (node.Group != Node.NoGroup)
            Record(node.Group, start, end);
        return true;
    }

    private void Record(int group, int start, int end)
    {
        int index = _registers[_program.CaptureCount];
        if (index == _captures.Length)
            _captures = Blocks.Resized(_captures, index, index * 2);
        _captures[index] = new Captured { Start = start, End = end, Previous = _registers[group] };
        Write(_program.CaptureCount, index + 1);
        Write(group, index);
    }

    private int Backreference(Instruction reference, int position)
    {
        int index = _registers[reference.Node.Group];
        if (index == NoCapture)
            return _subject.IsScript ? position : Failed;
        int length = _captures[index].End - _captures[index].Start;
        int start = reference.Step > 0 ? position : position - length;
        if (start < _subject.First || start > _subject.End - length)
            return Failed;
        _stepsToCheck -= length;
        for (int i = 0; i < length; i++)
        {
            char left = _subject.Text[_captures[index].Start + i];
            char right = _subject.Text[start + i];
            if (left != right && reference.Node.Casing?.AreAlike(left, right) != true)
                return Failed;
        }
        return position + length * reference.Step;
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
