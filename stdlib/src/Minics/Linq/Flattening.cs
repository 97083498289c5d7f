using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>SelectMany.</summary>
internal sealed class Flattening<TSource, TResult>(IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector)
    : Transform<TSource, TResult>(source)
{
    private Cursor<TResult> _inner;
    private bool _isInside;

    public override StageName Name => StageName.Of("SelectManySingleSelector", typeof(TSource), typeof(TResult));

    public override int Count()
    {
        int count = 0;
        foreach (TSource item in new Cursor<TSource>(Source))
            count = checked(count + System.Linq.Enumerable.Count(selector(item)));
        return count;
    }

    public override void AddTo(List<TResult> list)
    {
        foreach (TSource item in new Cursor<TSource>(Source))
            Sequences.AddTo(selector(item) ?? throw new NullReferenceException(), list);
    }

    public override bool PushInto<TSink>(ref TSink sink)
    {
        foreach (TSource item in new Cursor<TSource>(Source))
        {
            if (!Push.Into(selector(item) ?? throw new NullReferenceException(), ref sink))
                return false;
        }
        return true;
    }

    public override bool MoveNext()
    {
        if (_progress != Progress.Running && !Open())
            return false;
        while (!(_isInside && _inner.MoveNext()))
        {
            Leave();
            if (!_cursor.MoveNext())
                return End();
            _inner = new Cursor<TResult>(selector(_cursor.Current) ?? throw new NullReferenceException());
            _isInside = true;
        }
        Item = _inner.Current;
        return true;
    }

    public override void Dispose()
    {
        Leave();
        base.Dispose();
    }

    protected override Stage<TResult> Copy() => new Flattening<TSource, TResult>(Source, selector);

    private void Leave()
    {
        if (!_isInside)
            return;
        _isInside = false;
        _inner.Dispose();
    }
}
