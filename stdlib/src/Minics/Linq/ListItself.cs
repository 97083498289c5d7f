using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>What an object of a subclass of List holds, whichever interfaces the subclass implements again.</summary>
internal sealed class ListItself<T>(List<T> list) : Stage<T>
{
    private List<T>.Enumerator _items;

    public override int Length => list.Count;

    public override StageName Name => StageName.Of("List", typeof(T));

    public override ReadOnlySpan<T> Span => list.Items;

    public override T At(int index) => list[index];

    public override bool MoveNext()
    {
        if (_progress == Progress.Fresh)
        {
            _items = list.GetEnumerator();
            _progress = Progress.Running;
        }
        if (_progress == Progress.Finished || !_items.MoveNext())
            return false;
        Item = _items.Current;
        return true;
    }

    protected override Stage<T> Copy() => new ListItself<T>(list);
}
