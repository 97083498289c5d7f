using System.Collections.Generic;
using Minics.Emit;
using static Minics.Regexes.MatchWriter;

namespace Minics.Regexes;

/// <summary>Writes the code of one alternation or conditional. A local says which branch has matched.</summary>
internal sealed class BranchCompiler(MatchWriter writer, NodeCompiler nodes, CharacterCompiler characters, int step)
{
    /// <summary>From this many branches on, a table is quicker than trying each.</summary>
    private const int FewestDispatched = 5;

    /// <summary>The processor seldom predicts where a table leads.</summary>
    private const int StepsPerDispatch = 8;

    private readonly MethodWriter _il = writer.IL;
    private readonly Operand _start = writer.SavePosition();
    private readonly Operand _taken = writer.NewLocal();
    private readonly Label _outer = writer.Fail;
    private readonly Label _done = new Label();

    /// <summary>For each branch, where to go if it has matched and what follows has not.</summary>
    private readonly List<Label> _retries = new List<Label>();

    public void CompileAlternation(List<Node> branches)
    {
        bool[] excludesLater = ExcludeLater(branches, out bool areExclusive);
        var entries = new Label[branches.Count];
        for (int i = 0; i < entries.Length; i++)
            entries[i] = new Label();
        bool dispatches = areExclusive && branches.Count >= FewestDispatched;
        writer.Spend(dispatches ? StepsPerDispatch : 1);
        if (dispatches)
            Dispatch(branches, entries);
        for (int i = 0; i < entries.Length; i++)
        {
            Label next = !dispatches ? (i + 1 < entries.Length ? entries[i + 1] : _outer)
                : branches[i].Opening.IsAscii ? _outer
                : FirstBeyondAscii(branches, entries, i + 1);
            _il.Mark(entries[i]);
            _il.Assign(writer.Position, _start);
            writer.Fail = next;
            nodes.Compile(branches[i], step);
            Leave(excludesLater[i] && writer.Fail == next ? _outer : writer.Fail);
        }
        Join();
    }

    public void CompileConditional(Node conditional)
    {
        var otherwise = new Label();
        nodes.CompileTest(conditional.Children[0], step, otherwise);
        _il.Assign(writer.Position, _start);
        nodes.Compile(conditional.Children[1], step);
        Leave(writer.Fail);
        _il.Mark(otherwise);
        _il.Assign(writer.Position, _start);
        writer.Fail = _outer;
        nodes.Compile(conditional.Children[2], step);
        Leave(writer.Fail);
        Join();
    }

    /// <summary>For each branch, whether its first character rules out all those after it.</summary>
    private static bool[] ExcludeLater(List<Node> branches, out bool doAll)
    {
        bool[] excludes = new bool[branches.Count];
        CharFilter later = CharFilter.None;
        doAll = true;
        for (int i = branches.Count - 1; i >= 0; i--)
        {
            excludes[i] = Extent.Of(branches[i]).Min > 0 && !branches[i].Opening.Overlaps(later);
            later = later.Union(branches[i].Opening);
            doAll &= excludes[i];
        }
        return excludes;
    }

    /// <summary>
    /// Goes straight to the one branch that a character of ASCII can start. Others try each that they may.
    /// </summary>
    private void Dispatch(List<Node> branches, Label[] entries)
    {
        char[] table = new char[128];
        var targets = new List<Label> { _outer };
        for (int i = 0; i < branches.Count; i++)
        {
            CharFilter opening = branches[i].Opening;
            if ((opening.Low | opening.High) == 0)
                continue;
            foreach (char c in opening.Members)
            {
                if (c < table.Length)
                    table[c] = (char)targets.Count;
            }
            targets.Add(entries[i]);
        }
        _il.JumpIf(writer.Position, Op.Beq, Edge(step), _outer);
        characters.Read(step);
        characters.JumpBeyondAscii(FirstBeyondAscii(branches, entries, 0));
        characters.LoadEntry(table);
        _il.Switch(targets.ToArray());
        _il.Jump(_outer);
    }

    private Label FirstBeyondAscii(List<Node> branches, Label[] entries, int from)
    {
        while (from < branches.Count && branches[from].Opening.IsAscii)
            from++;
        return from < branches.Count ? entries[from] : _outer;
    }

    private void Leave(Label retry)
    {
        _il.Assign(_taken, _retries.Count);
        _il.Jump(_done);
        _retries.Add(retry);
    }

    private void Join()
    {
        bool hasChoices = false;
        foreach (Label retry in _retries)
            hasChoices |= retry != _outer;
        writer.Fail = hasChoices ? _il.Mark(new Label()) : _outer;
        if (hasChoices)
        {
            if (_retries.Count == 2)
                _il.JumpIf(_taken, Op.Beq, 0, _retries[0]);
            else
                SwitchOnTaken();
            _il.Jump(_retries[^1]);
        }
        _il.Mark(_done);
        if (hasChoices)
            writer.Keep(_start, _taken);
    }

    private void SwitchOnTaken()
    {
        _il.Load(_taken);
        _il.Switch(_retries.ToArray());
    }
}
