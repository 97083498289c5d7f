namespace Minics.Linq;

/// <summary>What a <see cref="Stepping{TSource, TResult, TRule}"/> makes of each element.</summary>
internal interface IRule<TSource, TResult>
{
    /// <summary>Sets all that the rule remembers, before the source is opened.</summary>
    void Begin();

    Verdict Apply(TSource item, out TResult result);
}
