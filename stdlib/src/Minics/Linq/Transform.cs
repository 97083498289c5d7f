using System;
using System.Collections.Generic;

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

    /// <summary>Opens the cursor, unless the sequence has ended.</summary>
    protected bool Open() => Open(Source);

    protected bool Open(IEnumerable<TSource> source)
    {
        if (_progress == Progress.Finished)
            return false;
        _cursor = new Cursor<TSource>(source);
        _progress = Progress.Running;
        return true;
    }

    protected bool End()
    {
        Dispose();
        return false;
    }
}
