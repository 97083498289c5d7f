using System;
using System.Collections.Generic;
using System.Linq;

namespace Minics.Linq;

internal sealed class Reversal<T>(IEnumerable<T> source) : Stage<T>
{
    private T[] _items;
    private int _left;

    public override int KnownCount => Sequences.KnownCount(source);

    public override StageName Name => StageName.Of("Reverse", typeof(T));

    public override int Count() => source.Count();

    public override bool Contains(T value) => source.Contains(value);

    public override bool TryAt(int index, out T found) => index == 0 ? Sequences.TryLast(source, out found) : base.TryAt(index, out found);

    public override bool TryLast(out T found) => Sequences.TryAt(source, 0, out found);

    public override void AddTo(List<T> list)
    {
        int start = list.Count;
        Sequences.AddTo(source, list);
        list.Items.Slice(start).Reverse();
    }

    public override bool MoveNext()
    {
        if (_left == 0 && !Open())
            return false;
        Item = _items[--_left];
        return true;
    }

    public override void Dispose()
    {
        _left = 0;
        base.Dispose();
    }

    protected override Stage<T> Copy() => new Reversal<T>(source);

    /// <summary>Gives whether there is anything to walk, which is so only the first time.</summary>
    private bool Open()
    {
        if (_progress != Progress.Fresh)
            return false;
        _progress = Progress.Finished;
        _items = source.ToArray();
        _left = _items.Length;
        return _left > 0;
    }
}
