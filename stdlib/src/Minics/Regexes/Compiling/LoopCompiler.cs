using Minics.Emit;

namespace Minics.Regexes;

/// <summary>
/// Writes the code of one loop whose body is more than a character. Each iteration pushes what it takes to get back
/// to its start. From the minimum on, an iteration that takes nothing is the last.
/// </summary>
internal sealed class LoopCompiler(MatchWriter writer, NodeCompiler nodes, Node loop, int step)
{
    private const int Nowhere = -1;

    private readonly MethodWriter _il = writer.IL;
    private readonly Operand _count = writer.NewLocal();

    /// <summary>Where the last iteration began, if an iteration can be empty.</summary>
    private readonly Operand _begun = writer.NewLocal();

    private readonly bool _mayBeEmpty = Extent.Of(loop.Children[0]).Min == 0;
    private readonly Label _outer = writer.Fail;
    private readonly Label _top = new Label();
    private readonly Label _iterate = new Label();
    private readonly Label _exit = new Label();

    /// <summary>Tries the other ways of the last iteration, and then does without it.</summary>
    private readonly Label _revise = new Label();

    public void Compile()
    {
        _il.Assign(_count, 0);
        _il.Assign(_begun, Nowhere);
        _il.Mark(_top);
        writer.Spend();
        if (loop.Min > 0)
            _il.JumpIf(_count, Op.Blt, loop.Min, _iterate);
        if (loop.IsLazy)
            CompileLazy();
        else
            CompileGreedy();
    }

    private void CompileGreedy()
    {
        JumpIfComplete(_exit);
        Label revisions = Iterate(_mayBeEmpty ? [writer.Position, _begun] : [writer.Position]);
        _il.JumpIf(_count, Op.Bge, loop.Min, _exit);
        Revise(revisions);
        writer.Fail = _revise;
        _il.Mark(_exit);
        writer.Keep(_mayBeEmpty ? [_count, _begun] : [_count]);
    }

    private void CompileLazy()
    {
        Operand reached = writer.NewLocal();
        _il.Jump(_exit);
        Label retry = _il.Mark(new Label());
        _il.Assign(writer.Position, reached);
        JumpIfComplete(_revise);
        Revise(Iterate(_mayBeEmpty ? [_begun] : []));
        writer.Fail = retry;
        _il.Mark(_exit);
        _il.Assign(reached, writer.Position);
        writer.Keep(_mayBeEmpty ? [_count, reached, _begun] : [_count, reached]);
    }

    private void JumpIfComplete(Label target)
    {
        if (loop.Max != Node.Unbounded)
            _il.JumpIf(_count, Op.Bge, loop.Max, target);
        if (_mayBeEmpty)
            _il.JumpIf(writer.Position, Op.Beq, _begun, target);
    }

    /// <summary>
    /// Writes an iteration, which leads to the top. The code after it runs once that has failed and been taken back.
    /// Gives the label that retries the body.
    /// </summary>
    private Label Iterate(Operand[] saved)
    {
        var failed = new Label();
        bool wasInLoop = writer.IsInLoop;
        _il.Mark(_iterate);
        writer.Push(saved);
        _il.Assign(_begun, writer.Position);
        _il.Increase(_count, 1);
        writer.Fail = failed;
        writer.IsInLoop = true;
        nodes.Compile(loop.Children[0], step);
        writer.IsInLoop = wasInLoop;
        _il.Jump(_top);
        _il.Mark(failed);
        writer.Pop(saved);
        _il.Increase(_count, -1);
        return writer.Fail;
    }

    private void Revise(Label revisions)
    {
        _il.Mark(_revise);
        _il.JumpIf(_count, Op.Beq, 0, _outer);
        _il.Jump(revisions);
    }
}
