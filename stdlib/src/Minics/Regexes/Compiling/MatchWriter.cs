using System.Collections.Generic;
using Minics.Emit;

namespace Minics.Regexes;

/// <summary>
/// The variables of a CompiledSearch, and how its code backtracks.
///
/// The code of a node goes on if it matches, with Position moved, and otherwise jumps to Fail. If it has other ways to
/// match, or something to undo, it makes Fail a label of its own, which ends by jumping to the earlier Fail. So the
/// choices are a chain of labels, and what each needs to know is in locals. Only a loop can enter a node again while it
/// still has choices, so only there do those locals go on a stack.
/// </summary>
internal sealed class MatchWriter
{
    public static readonly Operand SearchState = Operand.Argument(1);
    public static readonly Operand Text = Operand.Argument(2);
    public static readonly Operand Length = Operand.Argument(3);

    /// <summary>Where the current try started.</summary>
    public static readonly Operand Start = Operand.Argument(4);

    public readonly MethodWriter IL = new MethodWriter();
    public readonly Pattern Pattern;
    public readonly Operand Position;

    /// <summary>The last place that the current try rules out as the start of a match.</summary>
    public readonly Operand RuledOut;

    public readonly Operand Captures;

    /// <summary>How many items the stack has.</summary>
    public readonly Operand Height;

    public readonly Label Interrupted = new Label();

    /// <summary>Where the code in hand goes if it does not match.</summary>
    public Label Fail;

    /// <summary>Whether the code in hand may be entered again before its choices are used up.</summary>
    public bool IsInLoop;

    private readonly Operand _stack;
    private readonly List<object> _constants = new List<object>();

    public MatchWriter(Pattern pattern)
    {
        Pattern = pattern;
        Position = NewLocal();
        RuledOut = NewLocal();
        Height = NewLocal();
        Captures = IL.NewLocal<CaptureLog>();
        _stack = IL.NewLocal<int[]>();
        LoadWorkspace();
        IL.Emit<Workspace>(Op.Ldfld, nameof(Workspace.Captures));
        IL.Store(Captures);
        LoadWorkspace();
        IL.Emit<Workspace>(Op.Ldfld, nameof(Workspace.Stack));
        IL.Store(_stack);
    }

    /// <summary>Whether the code counts its work.</summary>
    private bool IsMetered => Pattern.HasTimeout || Pattern.IsLinear;

    /// <summary>The end of the text that a direction leads to.</summary>
    public static Operand Edge(int step) => step > 0 ? Length : 0;

    public Operand NewLocal() => IL.NewLocal<int>();

    /// <summary>A new local that holds the current position.</summary>
    public Operand SavePosition()
    {
        Operand saved = NewLocal();
        IL.Assign(saved, Position);
        return saved;
    }

    public CompiledSearch Finish() =>
        IL.CreateDelegate<CompiledSearch>(Intrinsics.HandleOf<Pattern>(), "Compiled", _constants.ToArray());

    public void LoadConstant(object value)
    {
        IL.Load(Operand.Argument(0), Op.LdelemRef, _constants.Count);
        _constants.Add(value);
    }

    /// <summary>Pushes how far it is from one position on to another.</summary>
    public void LoadDistance(Operand from, Operand to, int step) =>
        IL.Load(step > 0 ? to : from, Op.Sub, step > 0 ? from : to);

    /// <summary>Starts code that runs only on backtracking. Gives the label that the code after it is to get.</summary>
    public Label BeginRetry()
    {
        var after = new Label();
        IL.Jump(after);
        Fail = IL.Mark(new Label());
        return after;
    }

    /// <summary>Sees that the locals of a node that has matched are as they are now when it is retried.</summary>
    public void Keep(params Operand[] locals)
    {
        if (!IsInLoop)
            return;
        Label retry = Fail;
        Push(locals);
        Label after = BeginRetry();
        Pop(locals);
        IL.Jump(retry);
        IL.Mark(after);
    }

    public void Push(Operand[] values)
    {
        var hasRoom = new Label();
        IL.Load(Height, Op.Add, values.Length);
        IL.Load(_stack);
        IL.Emit(Op.Ldlen);
        IL.Emit(Op.ConvI4);
        IL.Branch(Op.Ble, hasRoom);
        LoadWorkspace();
        IL.Load(_stack);
        IL.Emit<Workspace>(Op.Call, nameof(Workspace.GrowStack));
        IL.Store(_stack);
        IL.Mark(hasRoom);
        for (int i = 0; i < values.Length; i++)
        {
            IL.Load(_stack);
            IL.Load(Height, Op.Add, i);
            IL.Load(values[i]);
            IL.Emit(Op.StelemI4);
        }
        IL.Increase(Height, values.Length);
    }

    public void Pop(Operand[] locals)
    {
        IL.Increase(Height, -locals.Length);
        for (int i = 0; i < locals.Length; i++)
        {
            IL.Load(_stack);
            IL.Load(Height, Op.Add, i);
            IL.Emit(Op.LdelemI4);
            IL.Store(locals[i]);
        }
    }

    /// <summary>Counts steps. Every way of doing more work than the pattern is long must pass one of these.</summary>
    public void Spend(int steps = 1) => Spend(steps, Position, 1);

    /// <summary>Counts a step, and one for each character from a position to the current one.</summary>
    public void SpendSince(Operand from, int step) => Spend(1, from, step);

    private void Spend(int steps, Operand from, int step)
    {
        if (!IsMetered)
            return;
        IL.Load(SearchState);
        LoadDistance(from, Position, step);
        IL.Load(steps);
        IL.Emit(Op.Add);
        IL.Load(Position);
        IL.Emit<Search>(Op.Call, nameof(Search.Spend));
        IL.Branch(Op.Brtrue, Interrupted);
    }

    private void LoadWorkspace()
    {
        IL.Load(SearchState);
        IL.Emit<Search>(Op.Ldfld, nameof(Search.Workspace));
    }
}
