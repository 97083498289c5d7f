using System;

namespace Minics.Regexes;

/// <summary>Builds Thompson's automaton for a pattern that LinearPatterns accepts, from its end to its start.</summary>
internal sealed class Automaton(int step)
{
    /// <summary>With a step of -1, it reads the text from right to left.</summary>
    public static State Of(Node root, int step) =>
        new Automaton(step).Before(root, new State(StateKind.Accept, root, null));

    private State Before(Node node, State next)
    {
        switch (node.Kind)
        {
            case NodeKind.Sequence:
                for (int i = node.Children.Count - 1; i >= 0; i--)
                    next = Before(node.ChildAt(i, step), next);
                return next;
            case NodeKind.Alternation:
                State rest = Before(node.Children[^1], next);
                for (int i = node.Children.Count - 2; i >= 0; i--)
                    rest = new State(StateKind.Fork, node, Before(node.Children[i], next)) { Other = rest };
                return rest;
            case NodeKind.Capture:
                State body = Before(node.Children[0], new State(StateKind.CloseGroup, node, next));
                return new State(StateKind.OpenGroup, node, body);
            case NodeKind.Repeat:
                return Loop(node, next);
            default:
                return new State(node.IsOneCharacter ? StateKind.Character : StateKind.Anchor, node, next);
        }
    }

    /// <summary>
    /// Writes out a copy of the body for each count. From the minimum on, an empty iteration is the last.
    /// </summary>
    private State Loop(Node loop, State exit)
    {
        bool hasAnchor = false;
        bool takesNothing = LinearPatterns.Characters(loop.Children[0], ref hasAnchor) == 0;
        int min = takesNothing ? Math.Min(loop.Min, 1) : loop.Min;
        int max = takesNothing ? 1 : loop.Max;
        State next = exit;
        if (max == int.MaxValue)
        {
            var again = new State(StateKind.Fork, loop, null);
            State iteration = Iteration(loop, again, exit);
            Choose(again, iteration, exit);
            next = min == 0 ? again : iteration;
        }
        else
        {
            for (int count = max; count > min; count--)
                next = Choose(new State(StateKind.Fork, loop, null), Iteration(loop, next, exit), exit);
            next = min == 0 ? next : Iteration(loop, next, exit);
        }
        for (int count = 1; count < min; count++)
            next = Before(loop.Children[0], next);
        return next;
    }

    private State Iteration(Node loop, State next, State exit)
    {
        if (Extent.Of(loop.Children[0]).Min > 0)
            return Before(loop.Children[0], next);
        var end = new State(StateKind.EndIteration, loop, next) { Other = exit };
        return new State(StateKind.BeginIteration, loop, Before(loop.Children[0], end));
    }

    private static State Choose(State fork, State iteration, State exit)
    {
        fork.Next = fork.Node.IsLazy ? exit : iteration;
        fork.Other = fork.Node.IsLazy ? iteration : exit;
        return fork;
    }
}
