using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

/// <summary>An operator that gives at most one result for each element, by a rule that may remember those before.</summary>
internal sealed class Stepping<TSource, TResult, TRule>(IEnumerable<TSource> source, TRule rule, [CallerMemberName] string name = null)
    : Block<TSource, TResult>(source)
    where TRule : struct, IRule<TSource, TResult>
{
    private TRule _rule = rule;

    public override StageName Name => StageName.OfBlock(name, typeof(TResult));

    protected override bool Advance()
    {
        while (TryRead(out TSource item))
        {
            // Cleared, or the frame might keep an element that was dropped long before.
            TResult result = default;
            Verdict verdict = _rule.Apply(item, out result);
            if (verdict == Verdict.Stop)
                return false;
            if (verdict == Verdict.Keep)
            {
                Item = result;
                return true;
            }
        }
        return false;
    }

    public override bool PushInto<TSink>(ref TSink sink)
    {
        var applying = new Applying<TSink>(_rule, sink);
        applying.Rule.Begin();
        Push.Into(Source, ref applying);
        sink = applying.Next;
        return applying.NextGoesOn;
    }

    protected override Stage<TResult> Copy() => new Stepping<TSource, TResult, TRule>(Source, _rule, name);

    protected override void Begin() => _rule.Begin();

    private struct Applying<TNext>(TRule rule, TNext next) : ISink<TSource> where TNext : struct, ISink<TResult>
    {
        public TRule Rule = rule;
        public TNext Next = next;
        public bool NextGoesOn = true;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Take(TSource item)
        {
            Verdict verdict = Rule.Apply(item, out TResult result);
            if (verdict != Verdict.Keep)
                return verdict == Verdict.Drop;
            NextGoesOn = Next.Take(result);
            return NextGoesOn;
        }
    }
}
