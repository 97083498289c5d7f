using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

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

    public override bool IsCollection => true;

    public override bool TryIndex(ref int[] items, ref int start, ref int end)
    {
        if (_start > int.MaxValue - _count)
            return false;
        start = _start;
        end = _start + _count;
        return true;
    }

    public override bool Contains(int value) => (uint)(value - _start) < (uint)_count;

    public override void AddTo(List<int> list)
    {
        Span<int> numbers = list.Extend(_count);
        int start = _start;
        for (int i = 0; i < numbers.Length; i++)
            numbers[i] = start + i;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public override bool PushInto<TSink>(ref TSink sink)
    {
        TSink copy = sink;
        int start = _start, count = _count, index = 0;
        while (index < count && copy.Take(start + index))
            index++;
        sink = copy;
        return index == count;
    }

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
