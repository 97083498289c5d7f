using Minics.Emit;
using static Minics.Regexes.MatchWriter;

namespace Minics.Regexes;

/// <summary>
/// Writes the loop that tries a pattern at each place where its plan says that a match may start. The first place
/// is tried before any landmark is looked for, since that is where a short text usually matches.
/// </summary>
internal sealed class SearchCompiler(MatchWriter writer, SearchPlan plan, int step)
{
    private readonly MethodWriter _il = writer.IL;
    private readonly CharacterCompiler _characters = new CharacterCompiler(writer);
    private readonly Label _notFound = new Label();

    public void Compile()
    {
        var failed = new Label();
        if (plan.EndsText && plan.Extent.Max != Node.Unbounded)
            SkipToEnd();
        if (plan.Landmark != null)
            SetField(nameof(Search.LastCandidate), Start);
        Label top = _il.Mark(new Label());
        writer.LoadDistance(Start, Edge(step), step);
        _il.Load(plan.Extent.Min);
        _il.Branch(Op.Blt, _notFound);
        _il.Assign(writer.Position, Start);
        if (plan is { IsAnchored: false, StartsLine: false, Landmark: null or { IsExact: false }, First.IsAny: false })
            SkipToFirstCharacter();
        _il.Assign(writer.RuledOut, Start);
        writer.Spend();
        writer.Fail = plan.IsAnchored ? _notFound : failed;
        new NodeCompiler(writer, _characters).Compile(plan.Root, step);
        SetField(nameof(Search.Start), step > 0 ? Start : writer.Position);
        SetField(nameof(Search.End), step > 0 ? writer.Position : Start);
        _il.Return((int)Outcome.Found);

        _il.Mark(failed);
        MoveOn();
        _il.Jump(top);
        _il.Mark(writer.Interrupted);
        SetField(nameof(Search.Start), Start);
        _il.Return((int)Outcome.Interrupted);
        _il.Mark(_notFound);
        _il.Return((int)Outcome.NotFound);
    }

    /// <summary>A match ends with the text, or just before its last character.</summary>
    private void SkipToEnd()
    {
        var isNear = new Label();
        _il.Load(Length, Op.Sub, Start);
        _il.Load(plan.Extent.Max + 1);
        _il.Branch(Op.Ble, isNear);
        _il.Assign(Start, Length, Op.Sub, plan.Extent.Max + 1);
        _il.Mark(isNear);
    }

    private void SkipToFirstCharacter()
    {
        _characters.Scan(plan.First.Complement(), Edge(step), Node.Unbounded, step);
        _il.Assign(Start, writer.Position);
    }

    private void MoveOn()
    {
        if (plan.StartsLine)
        {
            _il.Assign(writer.Position, writer.RuledOut);
            _characters.Scan(Shorthands.NoNewline, Length, Node.Unbounded, 1);
            _il.Assign(writer.RuledOut, writer.Position);
        }
        _il.Assign(Start, writer.RuledOut, Op.Add, step);
        if (plan.Landmark == null)
            return;
        writer.LoadConstant(plan.Landmark);
        _il.Load(SearchState);
        _il.Load(Start);
        _il.Emit<Landmark>(Op.Call, nameof(Landmark.NextCandidate));
        _il.Store(Start);
    }

    private void SetField(string name, Operand value)
    {
        _il.Load(SearchState);
        _il.Load(value);
        _il.Emit<Search>(Op.Stfld, name);
    }
}
