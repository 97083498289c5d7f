using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>A pattern as instructions for Interpreter.</summary>
internal sealed class Program
{
    public readonly Instruction[] Code;

    /// <summary>1, or -1 when matching from right to left.</summary>
    public readonly int Step;

    /// <summary>Null until the pattern has been analysed.</summary>
    public readonly SearchPlan Plan;

    /// <summary>Whether a match can start only where the search does.</summary>
    public readonly bool IsAnchored;

    /// <summary>Null if the first step does not tell where a match can start.</summary>
    public readonly Prefilter Prefilter;

    private readonly List<Instruction> _code = new List<Instruction>();

    public Program(Node root, int step, SearchPlan plan)
    {
        Step = step;
        Plan = plan;
        Compile(root, step);
        Emit(Operation.Accept, root, step);
        Code = _code.ToArray();
        int first = 0;
        while (Code[first].Operation == Operation.Mark)
            first++;
        Instruction lead = Code[first];
        IsAnchored = lead.Operation == Operation.Anchor && SearchPlan.FixesStart(lead.Node.Anchor, step);
        if (IsAnchored)
            return;
        if (plan != null)
            Prefilter = new Prefilter(plan.First.Complement(), "");
        else if (lead is { Operation: Operation.Char or Operation.Set } or { Operation: Operation.Run, Node.Min: > 0 })
            Prefilter = new Prefilter((lead.Set ?? lead.Node.Class).AsciiComplement(), LiteralAt(first));
    }

    public int Registers { get; private set; }

    /// <summary>The characters that the code starts with at an index, when matching from left to right.</summary>
    private string LiteralAt(int index)
    {
        int length = 0;
        while (Step > 0 && Code[index + length].Operation == Operation.Char)
            length++;
        char[] literal = new char[length];
        for (int i = 0; i < length; i++)
            literal[i] = Code[index + i].Char;
        return new string(literal);
    }

    private Instruction Emit(Operation operation, Node node, int step)
    {
        var instruction =
            new Instruction { Operation = operation, Node = node, Char = node.Char, Set = node.Set, Step = step };
        _code.Add(instruction);
        return instruction;
    }

    private void Compile(Node node, int step)
    {
        List<Node> children = node.Children;
        switch (node.Kind)
        {
            case NodeKind.Sequence:
                for (int i = 0; i < children.Count; i++)
                    Compile(node.ChildAt(i, step), step);
                break;
            case NodeKind.Alternation:
                Alternatives(node, step);
                break;
            case NodeKind.Char:
                Emit(Operation.Char, node, step);
                break;
            case NodeKind.Set:
                Emit(Operation.Set, node, step);
                break;
            case NodeKind.Anchor:
                Emit(Operation.Anchor, node, step);
                break;
            case NodeKind.Backreference:
                Emit(Operation.Backreference, node, step);
                break;
            case NodeKind.Repeat:
                Repeat(node, children[0], step);
                break;
            case NodeKind.Capture:
                int start = Emit(Operation.Mark, node, step).Register = Registers++;
                Compile(children[0], step);
                Emit(Operation.Capture, node, step).Register = start;
                break;
            case NodeKind.Conditional:
                Instruction test = children[0].Kind == NodeKind.GroupTest
                    ? Emit(Operation.GroupTest, children[0], step)
                    : Test(node, children[0], step);
                Compile(children[1], step);
                Instruction skip = Emit(Operation.Jump, node, step);
                test.Otherwise = _code.Count;
                Compile(children[2], step);
                skip.Target = _code.Count;
                break;
            default:
                Test(node, children[0], node.StepWithin(step));
                break;
        }
    }

    /// <summary>A test matches the instructions after it, up to their Accept, as a pattern of its own.</summary>
    private Instruction Test(Node node, Node body, int step)
    {
        Instruction test = Emit(Operation.Test, node, step);
        Compile(body, step);
        Emit(Operation.Accept, node, step);
        test.Target = _code.Count;
        return test;
    }

    private void Alternatives(Node node, int step)
    {
        var exits = new List<Instruction>();
        int last = node.Children.Count - 1;
        for (int i = 0; i < last; i++)
        {
            Instruction fork = Emit(Operation.Fork, node.Children[i], step);
            Compile(node.Children[i], step);
            exits.Add(Emit(Operation.Jump, node, step));
            fork.Target = _code.Count;
        }
        Compile(node.Children[last], step);
        foreach (Instruction exit in exits)
            exit.Target = _code.Count;
    }

    /// <summary>A loop has two registers: how many times its body has begun, and where it last began.</summary>
    private void Repeat(Node node, Node body, int step)
    {
        if (body.IsOneCharacter)
        {
            Emit(Operation.Run, node, step).Set = body.Class;
            return;
        }
        int register = Emit(Operation.EnterLoop, node, step).Register = Registers, top = _code.Count;
        Registers += 2;
        Instruction loop = Emit(Operation.Loop, node, step);
        loop.Register = Emit(Operation.Iterate, node, step).Register = register;
        Compile(body, step);
        Emit(Operation.Jump, node, step).Target = top;
        loop.Target = _code.Count;
    }
}
