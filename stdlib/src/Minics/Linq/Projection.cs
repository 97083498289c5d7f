using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

/// <summary>Select, together with the Where before it if there is one.</summary>
internal sealed class Projection<TSource, TResult> : Transform<TSource, TResult>
{
    private readonly Func<TSource, bool> _predicate;
    private readonly Func<TSource, TResult> _selector;

    public Projection(IEnumerable<TSource> source, Func<TSource, bool> predicate, Func<TSource, TResult> selector) : base(source)
    {
        _predicate = predicate;
        _selector = selector;
    }

    public override int Length => _predicate == null ? Sequences.Length(Source) : -1;

    public override TResult At(int index) => _selector(Sequences.At(Source, index));

    public override bool MoveNext()
    {
        while (TryRead(out TSource item))
        {
            if (_predicate == null || _predicate(item))
            {
                Item = _selector(item);
                return true;
            }
        }
        return false;
    }

    public override int Count()
    {
        var sink = new Sinks.Counting<TResult>();
        PushInto(ref sink, mindsChanges: false);
        return checked((int)sink.Count);
    }

    public override void AddTo(List<TResult> list)
    {
        if (_predicate == null && Sequences.TrySpan(Source, out ReadOnlySpan<TSource> items))
        {
            Project(items, list.Extend(items.Length), _selector);
            return;
        }
        list.Expect(Length);
        var sink = new Gathering<TResult>(list);
        PushInto(ref sink, mindsChanges: false);
        sink.End();
    }

    public override bool PushInto<TSink>(ref TSink sink) => PushInto(ref sink, mindsChanges: true);

    public override int KnownCount => _predicate == null && Source is Stage<TSource> stage ? stage.KnownCount : Length;

    public override StageName Name => StageName.OfSelect(Unprojected, typeof(TResult));

    private IEnumerable<TSource> Unprojected => _predicate == null ? Source : new Filter<TSource>(Source, _predicate);

    public override bool TryAt(int index, out TResult found)
    {
        int length = Length;
        if (length < 0)
            return TryWalk(index, out found);
        found = index < length ? At(index) : default;
        return index < length;
    }

    private bool TryWalk(int index, out TResult found)
    {
        TResult result = default;
        bool isFound = TryVisit(index, item => result = item);
        found = result;
        return isFound;
    }

    /// <summary>The selector runs while the source is still open, as a reader of rows needs.</summary>
    public override bool TryVisit(int index, Action<TResult> visit)
    {
        if (_predicate == null && Source is Stage<TSource> stage)
            return stage.TryVisit(index, item => visit(_selector(item)));
        foreach (TSource item in new Cursor<TSource>(Source))
        {
            if ((_predicate == null || _predicate(item)) && index-- == 0)
            {
                visit(_selector(item));
                return true;
            }
        }
        return false;
    }

    public override bool TryLast(out TResult found)
    {
        bool isFound = Sequences.TryLast(Unprojected, out TSource item);
        found = isFound ? _selector(item) : default;
        return isFound;
    }

    protected override Stage<TResult> Copy() => new Projection<TSource, TResult>(Source, _predicate, _selector);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Project(ReadOnlySpan<TSource> items, Span<TResult> results, Func<TSource, TResult> selector)
    {
        for (int i = 0; i < items.Length; i++)
            results[i] = selector(items[i]);
    }

    private bool PushInto<TSink>(ref TSink sink, bool mindsChanges) where TSink : struct, ISink<TResult>
    {
        var projecting = new Sinks.Projecting<TSource, TResult, TSink>(_selector, sink);
        bool isWhole;
        if (_predicate == null)
            isWhole = Push.Into(Source, ref projecting, mindsChanges);
        else
        {
            var filtering = new Sinks.Filtering<TSource, Sinks.Projecting<TSource, TResult, TSink>>(_predicate, projecting);
            isWhole = Push.Into(Source, ref filtering, mindsChanges);
            projecting = filtering.Next;
        }
        sink = projecting.Next;
        return isWhole;
    }
}
