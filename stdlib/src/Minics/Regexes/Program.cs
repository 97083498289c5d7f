using System;
using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>A pattern compiled for Matcher. The first registers hold the last capture of each group.</summary>
internal sealed class Program
{
    private const int LongestPrefix = 32;

    public readonly Instruction[] Code;
    public readonly int Groups;
    public readonly Node Root;

    /// <summary>1, or -1 when matching from right to left.</summary>
    public readonly int Step;

    public readonly Opening Opening;

    /// <summary>The characters that every match starts with.</summary>
    public readonly string Prefix = "";

    /// <summary>Whether a match can start only where the search does.</summary>
    public readonly bool IsAnchored;

    /// <summary>
    /// The class of a run with no maximum that starts every match. A failed try has then tried every end of the run, so
    /// no match can start within it.
    /// </summary>
    public readonly CharSet LeadingRun;

    private readonly List<Instruction> _code = new List<Instruction>();

    public Program(Node root, int groups, int step)
    {
        Root = root;
        Step = step;
        Groups = groups;
        Registers = groups + 1;
        Opening = step > 0 ? Opening.Of(root) : Opening.Any;
        Compile(root, step);
        Emit(Operation.Accept, root, step);
        Code = _code.ToArray();
        for (int i = 0; i < Code.Length; i++)
        {
            if (Code[i].Operation == Operation.Run)
                Code[i].Opening = OpeningAt(i + 1);
        }
        if (step < 0)
            return;
        int first = SkipGroupBounds(0);
        Instruction lead = Code[first];
        IsAnchored = lead is { Operation: Operation.Anchor, Node.Anchor: Anchor.TextStart or Anchor.SearchStart };
        bool readsCaptures = Array.Exists(Code, instruction => instruction.Operation == Operation.Backreference);
        if (lead.Operation == Operation.Run && lead.Node.Max == int.MaxValue && !readsCaptures)
            LeadingRun = lead.Set;
        for (int i = first; Code[i].Operation == Operation.Char && Prefix.Length < LongestPrefix; i++)
            Prefix += Code[i].Char;
    }

    public int Registers { get; private set; }

    /// <summary>The register that counts the captures made.</summary>
    public int CaptureCount => Groups;

    private int SkipGroupBounds(int index)
    {
        while (Code[index].Operation is Operation.Mark or Operation.Capture)
            index++;
        return index;
    }

    /// <summary>What the code from an index on can start with, where its first step tells.</summary>
    private Opening OpeningAt(int index)
    {
        Instruction first = Code[SkipGroupBounds(index)];
        bool tells = first.Step > 0 && first.Operation is Operation.Char or Operation.Set or Operation.Run;
        return tells ? Opening.Of(first.Node) : Opening.Any;
    }

    private Instruction Emit(Operation operation, Node node, int step)
    {
        var instruction = new Instruction { Operation = operation, Node = node, Char = node.Char, Set = node.Set, Step = step };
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
                    Compile(children[step > 0 ? i : children.Count - 1 - i], step);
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
                Test(node, children[0], node.Kind == NodeKind.Atomic ? step : node.Kind == NodeKind.Lookahead ? 1 : -1);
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
            Instruction fork = Emit(Operation.Fork, node, step);
            fork.Opening = step > 0 ? Opening.Of(node.Children[i]) : Opening.Any;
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
            Emit(Operation.Run, node, step).Set = body.Set ?? new CharSet().Add(body.Char, body.Char).Seal();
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
