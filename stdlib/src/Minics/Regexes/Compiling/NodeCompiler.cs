using System.Collections.Generic;
using Minics.Emit;
using static Minics.Regexes.MatchWriter;

namespace Minics.Regexes;

/// <summary>Writes the code of each kind of node, in the way that MatchWriter describes.</summary>
internal sealed class NodeCompiler(MatchWriter writer, CharacterCompiler characters)
{
    private readonly MethodWriter _il = writer.IL;
    private readonly Operand _wordBefore = writer.NewLocal();
    private readonly Operand _wordAfter = writer.NewLocal();

    public void Compile(Node node, int step)
    {
        switch (node.Kind)
        {
            case NodeKind.Char or NodeKind.Set:
                characters.Match([node], 0, 1, step);
                break;
            case NodeKind.Sequence:
                Sequence(node, step);
                break;
            case NodeKind.Alternation:
                new BranchCompiler(writer, this, characters, step).CompileAlternation(node.Children);
                break;
            case NodeKind.Conditional:
                new BranchCompiler(writer, this, characters, step).CompileConditional(node);
                break;
            case NodeKind.Repeat when node.IsRun:
                new RunCompiler(writer, characters).Compile(node, step);
                break;
            case NodeKind.Repeat:
                new LoopCompiler(writer, this, node, step).Compile();
                break;
            case NodeKind.Capture:
                Capture(node, step);
                break;
            case NodeKind.Atomic:
                CompileTest(node.Children[0], step, writer.Fail);
                break;
            case NodeKind.Lookahead or NodeKind.Lookbehind:
                Lookaround(node, node.StepWithin(step));
                break;
            case NodeKind.Backreference:
                Backreference(node, step);
                break;
            default:
                TestAnchor(node.Anchor);
                break;
        }
    }

    /// <summary>
    /// Matches a node in its first way only, or else jumps. Backtracking then only undoes its captures.
    /// </summary>
    public void CompileTest(Node body, int step, Label otherwise)
    {
        if (body.Kind == NodeKind.GroupTest)
        {
            _il.Load(writer.Captures);
            _il.Load(body.Group);
            _il.Emit<CaptureLog>(Op.Call, nameof(CaptureLog.Has));
            _il.Branch(Op.Brfalse, otherwise);
            return;
        }
        Label outer = writer.Fail;
        bool wasInLoop = writer.IsInLoop;
        bool captures = body.Holds(NodeKind.Capture);
        Operand height = writer.NewLocal();
        Operand captured = writer.NewLocal();
        _il.Assign(height, writer.Height);
        if (captures)
        {
            _il.Load(writer.Captures);
            _il.Emit<CaptureLog>(Op.Ldfld, nameof(CaptureLog.Length));
            _il.Store(captured);
        }
        writer.Fail = otherwise;
        writer.IsInLoop = false;
        Compile(body, step);
        writer.Fail = outer;
        writer.IsInLoop = wasInLoop;
        _il.Assign(writer.Height, height);
        if (captures)
        {
            RewindOnRetry(captured);
            writer.Keep(captured);
        }
    }

    private void RewindOnRetry(Operand length)
    {
        Label outer = writer.Fail;
        Label after = writer.BeginRetry();
        _il.Load(writer.Captures);
        _il.Load(length);
        _il.Emit<CaptureLog>(Op.Call, nameof(CaptureLog.Rewind));
        _il.Jump(outer);
        _il.Mark(after);
    }

    /// <summary>Neighbours that are each one character share a test of the length.</summary>
    private void Sequence(Node sequence, int step)
    {
        List<Node> children = sequence.Children;
        for (int i = 0; i < children.Count;)
        {
            int count = 0;
            while (i + count < children.Count && sequence.ChildAt(i + count, step).IsOneCharacter)
                count++;
            if (count == 0)
                Compile(sequence.ChildAt(i++, step), step);
            else
                characters.Match(children, step > 0 ? i : children.Count - i - count, count, step);
            i += count;
        }
    }

    private void Lookaround(Node node, int step)
    {
        Label outer = writer.Fail;
        Operand start = writer.SavePosition();
        if (node.IsNegated)
        {
            var absent = new Label();
            CompileTest(node.Children[0], step, absent);
            _il.Jump(writer.Fail);
            _il.Mark(absent);
            writer.Fail = outer;
        }
        else
        {
            CompileTest(node.Children[0], step, outer);
        }
        _il.Assign(writer.Position, start);
    }

    private void Capture(Node node, int step)
    {
        Label outer = writer.Fail;
        Operand from = writer.SavePosition();
        Compile(node.Children[0], step);
        Label body = writer.Fail;
        bool balances = node.Balanced != Node.NoGroup;
        _il.Load(writer.Captures);
        if (balances)
            _il.Load(node.Balanced);
        _il.Load(node.Group);
        _il.Load(step > 0 ? from : writer.Position);
        _il.Load(step > 0 ? writer.Position : from);
        _il.Emit<CaptureLog>(Op.Call, balances ? nameof(CaptureLog.Balance) : nameof(CaptureLog.Add));
        if (balances)
            _il.Branch(Op.Brfalse, body);
        Label after = writer.BeginRetry();
        int entries = (balances ? 1 : 0) + (node.Group == Node.NoGroup ? 0 : 1);
        for (int i = 0; i < entries; i++)
        {
            _il.Load(writer.Captures);
            _il.Emit<CaptureLog>(Op.Call, nameof(CaptureLog.Undo));
        }
        _il.Jump(body);
        _il.Mark(after);
        if (body != outer)
            writer.Keep(from);
    }

    private void Backreference(Node node, int step)
    {
        writer.Spend();
        _il.Load(SearchState);
        writer.LoadConstant(node);
        _il.Load(writer.Position);
        _il.Load(step);
        _il.Emit<Search>(Op.Call, nameof(Search.MatchReference));
        _il.Store(writer.Position);
        _il.JumpIf(writer.Position, Op.Blt, 0, writer.Fail);
    }

    private void TestAnchor(Anchor anchor)
    {
        Operand position = writer.Position;
        switch (anchor)
        {
            case Anchor.TextStart or Anchor.TextEnd:
                _il.JumpIf(position, Op.BneUn, anchor == Anchor.TextEnd ? Length : 0, writer.Fail);
                break;
            case Anchor.SearchStart:
                _il.Load(position);
                _il.Load(SearchState);
                _il.Emit<Search>(Op.Ldfld, nameof(Search.Origin));
                _il.Branch(Op.BneUn, writer.Fail);
                break;
            case Anchor.WordBoundary or Anchor.NoWordBoundary:
                characters.TestForWord(-1, _wordBefore);
                characters.TestForWord(1, _wordAfter);
                _il.JumpIf(_wordBefore, anchor == Anchor.WordBoundary ? Op.Beq : Op.BneUn, _wordAfter, writer.Fail);
                break;
            case Anchor.TextEndOrLastNewline:
                _il.Load(Length, Op.Sub, position);
                _il.Load(1);
                _il.Branch(Op.Bgt, writer.Fail);
                TestForLineBreak(1);
                break;
            default:
                TestForLineBreak(anchor == Anchor.LineEnd ? 1 : -1);
                break;
        }
    }

    private void TestForLineBreak(int step)
    {
        var holds = new Label();
        _il.JumpIf(writer.Position, Op.Beq, Edge(step), holds);
        characters.Read(step);
        characters.JumpIfIs('\n', holds);
        _il.Jump(writer.Fail);
        _il.Mark(holds);
    }
}
