using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>Skip and Take over any sequence.</summary>
internal sealed class Window<T> : Transform<T, T>
{
    public const long Unlimited = long.MaxValue;
    private readonly int _skip;
    private readonly long _limit;
    private long _taken;

    public Window(IEnumerable<T> source, int skip, long limit) : base(source)
    {
        _skip = skip;
        _limit = limit;
    }

    /// <summary>The index past the last element, as far as an array's can go.</summary>
    private int Stop => (int)Math.Min(_skip + Math.Min(_limit, int.MaxValue), int.MaxValue);

    /// <summary>An ordering need not sort the elements past the window.</summary>
    private IEnumerable<T> Readable => Source is Ordering<T> ordering ? ordering.Prefix(Stop) : Source;

    public override void AddTo(List<T> list)
    {
        if (_limit > 0 && Source is Ordering<T> ordering)
            ordering.AddTo(list, _skip, Stop);
        else
            base.AddTo(list);
    }

    public override bool PushInto<TSink>(ref TSink sink)
    {
        var windowing = new Sinks.Windowing<T, TSink>(_skip, _limit, sink);
        if (_limit > 0)
            Push.Into(Readable, ref windowing);
        sink = windowing.Next;
        return windowing.NextGoesOn;
    }

    public override bool MoveNext()
    {
        if (_taken >= _limit)
            return End();
        if (_progress != Progress.Running)
        {
            if (!Open(Readable))
                return false;
            for (int i = 0; i < _skip; i++)
            {
                if (!_cursor.MoveNext())
                    return End();
            }
        }
        if (!_cursor.MoveNext())
            return End();
        _taken++;
        Item = _cursor.Current;
        return true;
    }

    public override int KnownCount => Source is Ordering<T> { KnownCount: >= 0 and var count } ? Clipped(count) : -1;

    public override StageName Name => StageName.Of(Source is Ordering<T> ? "SkipTakeOrdered" : "IEnumerableSkipTake", typeof(T));

    /// <summary>A window of a window reads the source directly, so a chain of them stays flat.</summary>
    public Window<T> Narrowed(int skip, long limit) =>
        skip > int.MaxValue - _skip
            ? new Window<T>(this, skip, limit)
            : new Window<T>(Source, _skip + skip, _limit == Unlimited ? limit : Math.Min(Math.Max(_limit - skip, 0), limit));

    public override int Count() =>
        Source is Stage<T> stage && (_limit == Unlimited || _limit > 0 && stage is Ordering<T>) ? Clipped(stage.Count()) : base.Count();

    public override bool TryAt(int index, out T found)
    {
        found = default;
        return index < _limit
            && (index > int.MaxValue - _skip ? base.TryAt(index, out found) : Sequences.TryAt(Source, _skip + index, out found));
    }

    public override bool TryLast(out T found)
    {
        int count = _limit > 0 && Source is Stage<T> and not Ordering<T> ? Sequences.KnownCount(Source) : -1;
        if (count <= _skip)
            return base.TryLast(out found);
        return count - _skip <= _limit ? Sequences.TryLast(Source, out found) : TryAt((int)_limit - 1, out found);
    }

    protected override Stage<T> Copy() => new Window<T>(Source, _skip, _limit);

    private int Clipped(int count) => (int)Math.Min(Math.Max(count - _skip, 0), _limit);
}
