using System;

namespace Minics.Linq;

internal sealed class Counter : Stage<int>
{
    private readonly int _start;
    private readonly int _count;
    private int _taken;

    public Counter(int start, int count)
    {
        _start = start;
        _count = count;
    }

    public override int Length => _count;

    public override int At(int index) => _start + index;

    public override int Count() => _count;

    public override bool MoveNext()
    {
        if (_taken >= _count)
            return false;
        Item = _start + _taken++;
        return true;
    }

    public override void Dispose() => _taken = _count;

    public override StageName Name => StageName.Of("Range", typeof(int));

    protected override Stage<int> Copy() => new Counter(_start, _count);
}
