using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics.Linq;

/// <summary>A stage that reads another sequence.</summary>
internal abstract class Transform<TSource, TResult> : Stage<TResult>
{
    public readonly IEnumerable<TSource> Source;
    protected Cursor<TSource> _cursor;

    protected Transform(IEnumerable<TSource> source) => Source = source;

    public override void Dispose()
    {
        bool isOpen = _progress == Progress.Running;
        _progress = Progress.Finished;
        if (isOpen)
            _cursor.Dispose();
    }

    /// <summary>Reads the source's next element, or else ends. Only the reading of an index is worth inlining.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    protected bool TryRead(out TSource item)
    {
        if (_cursor.HasIndexLeft)
        {
            item = _cursor.TakeAtIndex();
            return true;
        }
        bool isRead = TryReadAny(out TSource read);
        item = read;
        return isRead;
    }

    /// <summary>Runs before the source is opened.</summary>
    protected virtual void Begin() { }

    /// <summary>Opens the cursor, unless the sequence has ended.</summary>
    protected bool Open() => Open(Source);

    protected bool Open(IEnumerable<TSource> source)
    {
        if (_progress == Progress.Finished)
            return false;
        Begin();
        _cursor = new Cursor<TSource>(source);
        _progress = Progress.Running;
        return true;
    }

    protected bool End()
    {
        Dispose();
        return false;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool TryReadAny(out TSource item)
    {
        item = default;
        if (_progress != Progress.Running && !Open())
            return false;
        return _cursor.MoveNext(out item) || End();
    }
}
