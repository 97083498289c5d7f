using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>Order and OrderDescending of integers. Equal ones cannot be told apart, so they are sorted as they are.</summary>
internal sealed class IntegerOrdering<T>(IEnumerable<T> source, bool descending)
    : KeyOrdering<T, T>(source, null, item => item, null, descending)
{
    public override StageName Name => StageName.Of("ImplicitlyStableOrdered", typeof(T));

    public override void AddTo(List<T> list)
    {
        int start = list.Count;
        Sequences.AddTo(_source, list);
        Span<T> items = list.Items.Slice(start);
        items.Sort();
        if (_descending)
            items.Reverse();
    }

    protected override Stage<T> Copy() => new IntegerOrdering<T>(_source, _descending);
}
