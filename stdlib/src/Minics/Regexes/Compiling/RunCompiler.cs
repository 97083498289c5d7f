using Minics.Emit;
using static Minics.Regexes.MatchWriter;

namespace Minics.Regexes;

/// <summary>
/// Writes the code of loops over one class. A single choice stands for all the other lengths of such a run.
/// </summary>
internal sealed class RunCompiler(MatchWriter writer, CharacterCompiler characters)
{
    private readonly MethodWriter _il = writer.IL;

    public void Compile(Node run, int step)
    {
        Operand from = writer.SavePosition();
        int most = run.IsLazy ? run.Min : run.Max;
        if (most > 0)
        {
            characters.Scan(run.Children[0].Class, Limit(most, step), most, step);
            writer.SpendSince(from, step);
        }
        if (run.IsLeading)
            _il.Assign(writer.RuledOut, writer.Position);
        if (run.Min > 0)
        {
            writer.LoadDistance(from, writer.Position, step);
            _il.Load(run.Min);
            _il.Branch(Op.Blt, writer.Fail);
        }
        if (run.IsLazy)
            TakeMore(run, step);
        else if (!run.IsPossessive)
            GiveBack(run, from, step);
    }

    /// <summary>How far a run can go from the current position.</summary>
    private Operand Limit(int most, int step)
    {
        if (most == Node.Unbounded)
            return Edge(step);
        Operand limit = writer.NewLocal();
        characters.SetBound(limit, most, Edge(step), step);
        return limit;
    }

    private void GiveBack(Node run, Operand floor, int step)
    {
        Label exhausted = writer.Fail;
        Operand reached = writer.NewLocal();
        _il.Increase(floor, run.Min * step);
        Label after = writer.BeginRetry();
        _il.Assign(writer.Position, reached);
        bool isLong = run.Max == Node.Unbounded && CharacterCompiler.IsBroad(run.Children[0].Class);
        if (isLong && run.FollowingLiteral.Length > 1)
        {
            SearchForLiteral(run, floor, exhausted);
        }
        else
        {
            if (isLong && run.Following is { IsListed: true, Members.Length: <= CharSearch.Few })
                characters.SearchFor(run.Following, floor, -step);
            _il.JumpIf(writer.Position, Op.Beq, floor, exhausted);
            _il.Increase(writer.Position, -step);
        }
        writer.Spend();
        _il.Mark(after);
        _il.Assign(reached, writer.Position);
        writer.Keep(floor, reached);
    }

    /// <summary>
    /// Moves the position to the literal that follows a run: on if that is lazy, and else back to a floor.
    /// </summary>
    private void SearchForLiteral(Node run, Operand floor, Label otherwise)
    {
        writer.LoadConstant(new LiteralSearch(run.FollowingLiteral));
        _il.Load(SearchState);
        _il.Load(writer.Position);
        if (!run.IsLazy)
            _il.Load(floor);
        _il.Emit<LiteralSearch>(Op.Call, run.IsLazy ? nameof(LiteralSearch.Advance) : nameof(LiteralSearch.Retreat));
        _il.Store(writer.Position);
        _il.JumpIf(writer.Position, Op.Blt, 0, otherwise);
    }

    /// <summary>A lazy run does not stop where the rest of the pattern cannot start.</summary>
    private void TakeMore(Node run, int step)
    {
        CharSet set = run.Children[0].Class;
        int most = run.Max == Node.Unbounded ? Node.Unbounded : run.Max - run.Min;
        Operand limit = Limit(most, step);
        Operand reached = writer.SavePosition();
        Label outer = writer.Fail;
        var exhausted = new Label();
        Label after = writer.BeginRetry();
        _il.Assign(writer.Position, reached);
        _il.JumpIf(writer.Position, Op.Beq, limit, exhausted);
        characters.Read(step);
        characters.JumpUnlessIn(set, exhausted);
        _il.Increase(writer.Position, step);
        _il.Jump(after);
        Label ended = _il.Mark(new Label());
        _il.Assign(writer.Position, limit);
        writer.SpendSince(reached, step);
        _il.Mark(exhausted);
        if (run.IsLeading)
            _il.Assign(writer.RuledOut, writer.Position);
        _il.Jump(outer);
        _il.Mark(after);
        if (set.IsEverything && most == Node.Unbounded && run.FollowingLiteral.Length > 1)
            SearchForLiteral(run, limit, ended);
        else if (!run.Following.IsAny)
            characters.Scan(set.Without(run.Following), limit, most, step);
        writer.SpendSince(reached, step);
        _il.Assign(reached, writer.Position);
        writer.Keep(most == Node.Unbounded ? [reached] : [reached, limit]);
    }
}
