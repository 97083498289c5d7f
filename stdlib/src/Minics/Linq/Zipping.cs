using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

internal sealed class Zipping<TFirst, TSecond, TResult>(
    IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> combine)
    : Block<TFirst, TResult>(first)
{
    private Cursor<TSecond> _other;

    public override StageName Name => StageName.OfBlock("Zip", typeof(TResult));

    protected override bool Advance()
    {
        if (_progress != Progress.Running)
        {
            if (!Open())
                return false;
            _other = new Cursor<TSecond>(second);
        }
        if (!_cursor.MoveNext(out TFirst left) || !_other.MoveNext(out TSecond right))
            return false;
        Item = combine(left, right);
        return true;
    }

    public override void Dispose()
    {
        try
        {
            if (_progress == Progress.Running)
                _other.Dispose();
        }
        finally
        {
            base.Dispose();
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public override bool PushInto<TSink>(ref TSink sink)
    {
        using var lefts = new Cursor<TFirst>(Source);
        using var rights = new Cursor<TSecond>(second);
        TSink copy = sink;
        while (lefts.MoveNext(out TFirst left) && rights.MoveNext(out TSecond right))
        {
            if (!copy.Take(combine(left, right)))
            {
                sink = copy;
                return false;
            }
        }
        sink = copy;
        return true;
    }

    protected override Stage<TResult> Copy() => new Zipping<TFirst, TSecond, TResult>(Source, second, combine);
}
