using System;
using System.Collections.Generic;

namespace Minics.Linq;

internal sealed class Repetition<T> : Stage<T>
{
    private readonly int _count;
    private int _taken;

    public Repetition(T element, int count)
    {
        Item = element;
        _count = count;
    }

    public override int Length => _count;

    public override T At(int index) => Item;

    public override int Count() => _count;

    public override bool IsCollection => true;

    public override bool Contains(T value) => Equality.Same(Item, value);

    public override void AddTo(List<T> list) => list.Extend(_count).Fill(Item);

    public override bool MoveNext()
    {
        if (_taken >= _count)
            return false;
        _taken++;
        return true;
    }

    public override void Dispose() => _taken = _count;

    public override StageName Name => StageName.Of("Repeat", typeof(T));

    protected override Stage<T> Copy() => new Repetition<T>(Item, _count);
}
